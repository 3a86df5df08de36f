import type { GameEvent, Seat, TableView } from "../engine/index.ts";
import type { Words } from "../text/words.ts";
import { playedIn } from "./held-cards.ts";

export const owedBy = ({ prompt }: TableView, seat: Seat): number =>
  prompt.phase === "discard" ? (prompt.owed[seat] ?? 0) : 0;

/** The name of the card that has called for the discards, unless a 7 did. */
export function discardCause(log: readonly GameEvent[], view: TableView, words: Words): string | undefined {
  const cause = log.findLast((event) => event.type === "rolled" || playedIn(event, view, words).length > 0);
  return cause && playedIn(cause, view, words)[0]?.[1];
}
