import type { Card, Counts, Resource } from "./index.ts";

export const resources = ["lumber", "brick", "wool", "grain", "ore"] as const satisfies Resource[];

export const developmentCards = [
  "knight",
  "road-building",
  "year-of-plenty",
  "monopoly",
  "victory-point",
] as const satisfies Card[];

export type Cards = Counts<Resource>;

export const NO_CARDS: Readonly<Record<Resource, number>> = {
  lumber: 0,
  brick: 0,
  wool: 0,
  grain: 0,
  ore: 0,
};

/** The kinds that are present, in the usual order. */
export const kindsIn = (cards: Cards): Resource[] => resources.filter((resource) => cards[resource]);

/** One entry for each card. */
export const spread = (cards: Cards): Resource[] =>
  resources.flatMap((resource) => Array<Resource>(cards[resource] ?? 0).fill(resource));

/** The reverse of `spread`. */
export const gather = (list: readonly Resource[]): Cards =>
  list.reduce((cards, resource) => plus(cards, resource, 1), {});

export const total = (cards: Cards): number => spread(cards).length;

export const plus = (cards: Cards, resource: Resource, count: number): Cards => ({
  ...cards,
  [resource]: (cards[resource] ?? 0) + count,
});

export const covers = (hand: Cards, price: Cards): boolean =>
  resources.every((resource) => (hand[resource] ?? 0) >= (price[resource] ?? 0));

export const isSameCards = (one: Cards, other: Cards): boolean => covers(one, other) && covers(other, one);
