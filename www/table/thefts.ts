import { type Cards, goods, plus } from "../engine/cards.ts";
import type { GameEvent, Seat } from "../engine/index.ts";
import type { Secrets } from "../protocol/messages.ts";
import type { Words } from "../text/words.ts";

/**
 * The cards that a player has lately stolen (above 0) or been robbed of (below). A theft counts until the end of
 * their next turn; their own, made with everyone watching, until that turn begins.
 */
export function recentThefts(log: readonly GameEvent[], { sightings }: Secrets, seat: Seat): Cards {
  const ownTurn = log.findLastIndex((event) => event.type === "turn-started" && event.seat === seat);
  const isOnTurn = log.findLastIndex(({ type }) => type === "turn-started") === ownTurn;
  const previousTurn = log.findLastIndex(
    (event, index) => index < ownTurn && event.type === "turn-started" && event.seat === seat,
  );
  let cards: Cards = {};
  for (const { index, event } of sightings) {
    if (event.type !== "stole" || !event.resource) continue;
    const isThief = event.seat === seat;
    if (index > (isOnTurn && !isThief ? previousTurn : ownTurn))
      cards = plus(cards, event.resource, isThief ? 1 : -1);
  }
  return cards;
}

/** What `recentThefts` found, in words. */
export const theftTexts = (thefts: Cards, { table, terms }: Words): string[] =>
  goods.flatMap((kind) => {
    const count = thefts[kind] ?? 0;
    return count === 0
      ? []
      : (count > 0 ? table.youStole : table.youLost)(terms.cards({ [kind]: Math.abs(count) }));
  });
