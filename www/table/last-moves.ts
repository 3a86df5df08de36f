import type { GameEvent, Seat } from "../engine/index.ts";
import { humansOf } from "../engine/players.ts";
import type { Update } from "../host/messages.ts";
import { displayOf } from "./events.ts";

/** A place where a bot did something that the humans may have missed. */
export type Mark = { seat: Seat; at: string };

function markOf(event: GameEvent): Mark[] {
  const at = displayOf(event).place?.(event);
  return at && "seat" in event ? [{ seat: event.seat, at }] : [];
}

/** The bots' moves stay marked until a human places something or ends a turn, or the bot plays again. */
export function lastMoves(marks: Mark[], { view, events }: Update, byHuman: boolean): Mark[] {
  const fresh = events.flatMap(markOf);
  const turn = events.find((event) => event.type === "turn-started");
  if (byHuman) return turn || fresh.length > 0 ? [] : marks;
  // With paired turns a bot may play twice before a human has looked.
  if (view.pair && humansOf(view).length > 0) return [...marks, ...fresh];
  return [...marks.filter(({ seat }) => seat !== turn?.seat), ...fresh];
}
