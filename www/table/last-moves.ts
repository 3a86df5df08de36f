import type { GameEvent, Seat } from "../engine/index.ts";
import { displayOf } from "./events.ts";

/** A place where a bot did something that the humans may have missed. */
export type Mark = { seat: Seat; at: string };

function markOf(event: GameEvent): Mark[] {
  const at = displayOf(event).place?.(event);
  return at && "seat" in event ? [{ seat: event.seat, at }] : [];
}

/** The bots' moves stay marked until a human places something or ends a turn, or the bot plays again. */
export function lastMoves(marks: Mark[], events: GameEvent[], byHuman: boolean): Mark[] {
  const fresh = events.flatMap(markOf);
  const turn = events.find((event) => event.type === "turn-started");
  if (byHuman) return turn || fresh.length > 0 ? [] : marks;
  return [...marks.filter(({ seat }) => seat !== turn?.seat), ...fresh];
}
