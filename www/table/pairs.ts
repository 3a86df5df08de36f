/** Paired turns, which five and six play: one player's whole turn, then another's part without a roll. */
import type { Seat, TableView } from "../engine/index.ts";

/** One player's share of a paired turn. */
export type Part = { seat: Seat; kind: "first" | "second" };

export const isSecondPart = ({ pair, active }: TableView): boolean => active === pair?.second;

/** The part being played and the one that follows it. Empty unless turns are paired. */
export function partsOf(view: TableView): [now: Part, next: Part] | [] {
  const { pair, phase } = view;
  if (!pair || phase === "over") return [];
  const second: Part = { seat: pair.second, kind: "second" };
  return isSecondPart(view)
    ? [second, { seat: pair.next, kind: "first" }]
    : [{ seat: pair.first, kind: "first" }, second];
}
