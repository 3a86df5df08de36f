import { type Cards, goods, plus } from "../engine/cards.ts";
import type { GameEvent, Seat, TableView } from "../engine/index.ts";
import type { Secrets } from "../protocol/messages.ts";
import type { Words } from "../text/words.ts";
import { digestOf } from "./events.ts";

/**
 * The cards that a player has lately stolen or been given (above 0), or lost in those ways (below). One counts until
 * the end of their next turn; one of their own turn, with everyone watching, until that turn begins.
 */
export function recentThefts(
  { log, view }: { log: readonly GameEvent[]; view: TableView },
  { sightings }: Secrets,
  seat: Seat,
): Cards {
  const startBefore = (end: number, whose?: Seat) =>
    log.findLastIndex(
      (event, index) => index < end && event.type === "turn-started" && event.seat === (whose ?? event.seat),
    );
  const ownTurn = startBefore(log.length, seat);
  const isOnTurn = startBefore(log.length) === ownTurn;
  const previousTurn = startBefore(ownTurn, seat);
  let cards: Cards = {};
  for (const { index, event } of sightings.filter((each) => each.index > previousTurn)) {
    const moved = event.type === "stole" ? { ...event, to: event.seat } : digestOf(view)?.handOver(event);
    if (!moved?.resource) continue;
    const isGain = moved.to === seat;
    const isOwnDoing = event.type === "stole" ? isGain : startBefore(index) === previousTurn;
    if (index > ownTurn || (isOnTurn && !isOwnDoing)) cards = plus(cards, moved.resource, isGain ? 1 : -1);
  }
  return cards;
}

/** What `recentThefts` found, in words. */
export const theftTexts = (thefts: Cards, view: TableView, words: Words): string[] =>
  goods.flatMap((kind) => {
    const count = thefts[kind] ?? 0;
    if (count === 0) return [];
    const { table, terms } = words;
    const cards = terms.cards({ [kind]: Math.abs(count) });
    return (
      digestOf(view)?.changeText(cards, count > 0, words) ??
      (count > 0 ? table.youStole : table.youLost)(cards)
    );
  });
