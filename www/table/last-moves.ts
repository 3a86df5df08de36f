import type { RecentMove } from "../board/recent-moves.ts";
import type { GameEvent } from "../engine/index.ts";
import { humansOf } from "../engine/players.ts";
import type { Update } from "../protocol/messages.ts";
import { displayOf } from "./events.ts";

function moveOf(event: GameEvent): RecentMove[] {
  const at = displayOf(event).place?.(event);
  return at && "seat" in event ? [{ seat: event.seat, at }] : [];
}

/** The bots' moves stay marked until a human places something or ends a turn, or the bot plays again. */
export function lastMoves(
  recentMoves: RecentMove[],
  { view, events }: Update,
  byHuman: boolean,
): RecentMove[] {
  const fresh = events.flatMap(moveOf);
  const turn = events.find((event) => event.type === "turn-started");
  if (byHuman) return turn || fresh.length > 0 ? [] : recentMoves;
  // With paired turns a bot may play twice before a human has looked.
  if (view.pair && humansOf(view).length > 0) return [...recentMoves, ...fresh];
  return [...recentMoves.filter(({ seat }) => seat !== turn?.seat), ...fresh];
}
