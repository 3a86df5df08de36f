/** Hurrying the bots through their turns: by a button, by a tap on the board, or by a key. */
import { humansOf, isHuman } from "../engine/players.ts";
import type { Context } from "./context.ts";

/** Whether people are only waiting for a bot to play. */
export function mayHurry({ game: { view, bots }, trays }: Pick<Context, "game" | "trays">): boolean {
  const isBotsMove = view.waitingFor.length > 0 && !view.waitingFor.some((seat) => isHuman(view, seat));
  return trays.may("hurry") && isBotsMove && !bots.held && !bots.dice && humansOf(view).length > 0;
}

/** Enter or Space, where it would press nothing. */
export function isIdleKey(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  const isOnControl =
    target instanceof Element && target.closest("button:enabled, a, input, select, .scroll");
  return (event.key === "Enter" || event.key === " ") && !isOnControl;
}
