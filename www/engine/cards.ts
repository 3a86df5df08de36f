import type { Card, Counts, Good, Hand, Resource } from "./index.ts";
import { commodities } from "./knights.ts";

export const resources = ["lumber", "brick", "wool", "grain", "ore"] as const satisfies Resource[];

export const isResource = (kind: Good): kind is Resource => resources.some((each) => each === kind);

/** Every kind of card that a hand can hold in any game. */
export const goods: readonly Good[] = [...resources, ...commodities];

/** The kinds that one game has. */
export const goodsOf = ({ bank }: { bank: Hand }): Good[] => goods.filter((good) => good in bank);

export const developmentCards = [
  "knight",
  "road-building",
  "year-of-plenty",
  "monopoly",
  "victory-point",
] as const satisfies Card[];

export type Cards = Counts<Good>;

export const NO_CARDS: Readonly<Record<Resource, number>> = {
  lumber: 0,
  brick: 0,
  wool: 0,
  grain: 0,
  ore: 0,
};

/** The kinds that are present, in the usual order. */
export const kindsIn = (cards: Cards): Good[] => goods.filter((good) => cards[good]);

/** One entry for each card. */
export const spread = (cards: Cards): Good[] =>
  goods.flatMap((good) => Array<Good>(cards[good] ?? 0).fill(good));

/** The reverse of `spread`. */
export const gather = (list: readonly Good[]): Cards =>
  list.reduce((cards, good) => plus(cards, good, 1), {});

export const total = (cards: Cards): number => spread(cards).length;

export const plus = (cards: Cards, good: Good, count: number): Cards => ({
  ...cards,
  [good]: (cards[good] ?? 0) + count,
});

export const covers = (hand: Cards, price: Cards): boolean =>
  goods.every((good) => (hand[good] ?? 0) >= (price[good] ?? 0));

export const isSameCards = (one: Cards, other: Cards): boolean => covers(one, other) && covers(other, one);
