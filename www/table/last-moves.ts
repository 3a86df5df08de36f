import type { RecentMove } from "../board/recent-moves.ts";
import type { GameEvent, Seat } from "../engine/index.ts";
import type { Update } from "../protocol/messages.ts";
import { displayOf } from "./events.ts";

/** Where to ring the board for an event. */
export function moveOf(event: GameEvent): RecentMove[] {
  const at = displayOf(event).place?.(event);
  return at && "seat" in event ? [{ seat: event.seat, at }] : [];
}

/** A rival's moves stay marked until one of the `players` here places something or ends a turn, or the rival plays again. */
export function lastMoves(
  recentMoves: RecentMove[],
  { view, events, actor }: Update,
  players: Seat[],
): RecentMove[] {
  const fresh = events.flatMap(moveOf);
  const turn = events.find((event) => event.type === "turn-started");
  if (actor !== null && players.includes(actor)) return turn || fresh.length > 0 ? [] : recentMoves;
  // With paired turns a rival may play twice before anyone here has looked.
  if (view.pair && players.length > 0) return [...recentMoves, ...fresh];
  return [...recentMoves.filter(({ seat }) => seat !== turn?.seat), ...fresh];
}
