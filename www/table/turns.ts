/** The log turn by turn, with each haggle folded into its outcome. */

import type { GameEvent, Seat, TableView } from "../engine/index.ts";
import { playerAt } from "../engine/players.ts";
import type { Words } from "../text/words.ts";
import type { LogLine } from "./log-lines.ts";

/** The set-up is turn 0, and nobody's. Each part of a paired turn counts as one. */
export type Turn = { number: number; seat: Seat | null; second?: boolean; lines: LogLine[] };

/** Leaves an offer only while it is open, or as one line if nothing came of it or of its counter-offers. */
function foldHaggling(lines: LogLine[], view: TableView, { log, terms }: Words): LogLine[] {
  const firstOffer = new Map<number, number>();
  const traded = new Set<number | undefined>();
  for (const { event } of lines) {
    if (event.type === "offered")
      firstOffer.set(event.offer, firstOffer.get(event.replyTo ?? event.offer) ?? event.offer);
    if (event.type === "traded") traded.add(firstOffer.get(event.offer));
  }
  const isOpen = (offer: number) => view.offers.some(({ id }) => id === offer);
  const haggledOver = new Set(view.offers.map(({ id }) => firstOffer.get(id)));
  return lines.flatMap((line) => {
    const { event } = line;
    if (["offer-accepted", "offer-declined", "offer-closed"].includes(event.type)) return [];
    if (event.type !== "offered" || isOpen(event.offer)) return line;
    if (event.replyTo !== null || traded.has(event.offer) || haggledOver.has(event.offer)) return [];
    const text = log.noTrade(
      playerAt(view, event.seat).name,
      terms.cards(event.give),
      terms.cards(event.get),
    );
    return { ...line, type: "offer-closed", text };
  });
}

/** Printed starting pieces pay their cards as the first turn begins, but those belong to the set-up. */
const isOpeningCard = (event: GameEvent): boolean =>
  (event.type === "produced" && event.reason === "start") ||
  (event.type === "picked" && event.reason === "gold");

export function turnsOf(lines: LogLine[], view: TableView, words: Words): Turn[] {
  const turns: Turn[] = [{ number: 0, seat: null, lines: [] }];
  for (const line of foldHaggling(lines, view, words)) {
    const { event } = line;
    if (event.type === "turn-started")
      turns.push({ number: event.turn, seat: event.seat, second: event.second === true, lines: [] });
    else if (turns.at(-1)?.lines.length === 0 && isOpeningCard(event)) turns[0]?.lines.push(line);
    else turns.at(-1)?.lines.push(line);
  }
  return turns.filter(({ seat, lines }) => seat !== null || lines.length > 0);
}

/** Where the last `count` turns begin. */
export function startOfTurns(log: readonly GameEvent[], count: number): number {
  let found = 0;
  return Math.max(
    0,
    log.findLastIndex(({ type }) => type === "turn-started" && ++found === count),
  );
}

/** The others' turns since a seat last had one, without the turn that it is now taking. */
export function turnsSince(turns: Turn[], seat: Seat): Turn[] {
  const past = turns.at(-1)?.seat === seat ? turns.slice(0, -1) : turns;
  return past.slice(past.findLastIndex((turn) => turn.seat === seat || turn.seat === null) + 1);
}
