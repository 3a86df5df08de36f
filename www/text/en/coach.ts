import type { DifferenceCode, KnightsReason, PurchaseKind, SourceKind } from "../../engine/index.ts";
import type { Figures } from "../figures.ts";
import type * as knights from "./knights/hints.ts";
import { count } from "./plural.ts";

const purchases: Record<Exclude<PurchaseKind, keyof typeof knights.purchases>, string> = {
  road: "a road",
  ship: "a ship",
  settlement: "a settlement",
  city: "a city",
  card: "a development card",
  wonder: "the wonder",
};

/** What the better of two moves has over the other. */
const differences: Record<Exclude<DifferenceCode, KnightsReason>, (figures: Figures) => string> = {
  points: ({ amount, against }) => `It scores ${count(amount, "point")} now, against ${against}.`,
  pips: ({ amount, against }) => `It adds ${count(amount, "pip")} of production, against ${against}.`,
  yield: ({ amount, against, resource }) =>
    `It adds ${count(amount, "pip")} of ${resource}, against ${against}.`,
  scarce: ({ amount, against, resource }) =>
    `It adds ${count(amount, "pip")} of ${resource}, the board’s scarcest resource, against ${against}.`,
  lacking: ({ amount, resource }) =>
    `It adds ${count(amount, "pip")} of ${resource}, where the other move leaves you none.`,
  gold: ({ amount, against }) => `It adds ${count(amount, "pip")} of gold, against ${against}.`,
  numbers: ({ amount, against }) => `You collect on ${count(amount, "number")}, against ${against}.`,
  harbor: ({ amount, against, resource }) => `Your ${resource} trades at ${amount}:1, against ${against}:1.`,
  race: ({ amount, rival, place }) =>
    amount === 0
      ? `${rival} has already reached ${place}, and could settle it first.`
      : `${rival} is racing you for ${place}, and is ${count(amount, "piece")} away.`,
  site: ({ amount, place }) =>
    amount === 0
      ? `It opens ${place} for you to settle.`
      : `It leaves you ${count(amount, "piece")} from ${place}.`,
  route: ({ amount, against }) => `Your route is ${amount} long, against ${against}.`,
  army: ({ amount, against }) => `Your army has ${count(amount, "Knight")}, against ${against}.`,
  draws: ({ amount, against }) => `It draws ${count(amount, "development card")}, against ${against}.`,
  keeps: () => "It keeps a development card for a better moment.",
  seven: ({ amount, against }) =>
    `It leaves ${count(amount, "card")} in hand, where a 7 would halve ${against}.`,
  nearer: ({ amount, against, purchase }) =>
    amount === 0
      ? `You have the cards for ${purchase}, instead of being ${against} short.`
      : `You are ${count(amount, "card")} short of ${purchase}, instead of ${against}.`,
  cards: ({ amount, against }) => `It leaves you ${count(amount, "card")}, against ${against}.`,
  rarer: ({ amount, against, resource, other }) =>
    `You hold ${resource} in place of ${other}, and it is harder for you to get: ${count(amount, "pip")} against ${against}.`,
  feeds: ({ rival, purchase }) => `It denies ${rival} the cards for ${purchase}.`,
  idle: () => "The trade would bring none of your builds nearer.",
  blocks: ({ amount, against }) => `It blocks ${count(amount, "pip")} of your rivals’, against ${against}.`,
  spares: ({ amount, against }) => `It blocks ${count(amount, "pip")} of your own, against ${against}.`,
  leader: ({ amount, against, rival }) =>
    `It hits ${rival}, who has ${count(amount, "point")}, and not a rival with ${against}.`,
  theft: ({ rival }) => `It lets you rob ${rival}, where the other move steals nothing.`,
  holds: ({ rival, resource, purchase }) =>
    `${rival} is known to hold ${resource}, which you lack for ${purchase}.`,
};

/** Each is an item of a list. `award` is the name of the award for the longest route. */
const sources: Record<
  Exclude<SourceKind, keyof typeof knights.sources>,
  (count: number, award: string) => string
> = {
  "this-turn": () => "this turn",
  opening: (n) => count(n, "more starting settlement"),
  cities: (n) => (n === 1 ? "a city" : `${n} cities`),
  settlements: (n) => (n === 1 ? "a settlement" : `${n} settlements`),
  islands: (n) => (n === 1 ? "a bonus settlement" : `${n} bonus settlements`),
  "longest-route": (n, award) => `the ${award} with at least ${count(n, "more piece")}`,
  "largest-army": (n) => `the Largest Army with ${count(n, "more Knight")}`,
  cards: (n) => `about ${count(n, "development card")}`,
  gifts: (n) => `${count(n, "gift")} on the coast`,
  cloth: (n) => `cloth from ${count(n, "village")}`,
  fortress: (n) => `the fortress in ${count(n, "battle")}`,
  wonder: (n) => `${count(n, "wonder level")} to lead`,
  "last-level": (n) => `${count(n, "level")} to finish a wonder`,
};

export const coach = {
  purchases,
  differences,
  sources,
  at: (source: string, place: string) => `${source} on ${place}`,
  firstAt: (source: string, place: string) => `${source}, starting on ${place}`,
  worth: (source: string, points: number) => `${source} (+${points})`,
  outlook: (parts: string[]) => `Your way to win: ${parts.join("; ")}.`,
  comparedWith: (move: string, findings: string) => `Compared with “${move}”: ${findings}`,
  /** Reasons that name what they are about. */
  newResource: (resource: string) => `It brings ${resource}, which you do not produce.`,
  harbor: (resource: string) => `The harbor lowers the price of trading your ${resource}.`,
  blockLeader: (rival: string) => `It slows ${rival}, the leading rival.`,
  blockRival: (rival: string) => `It slows ${rival}.`,
  leadsTo: (place: string) => `It heads for ${place}.`,
  need: (purchase: string) => `You need it for ${purchase}.`,
  spare: (purchase: string) => `You can spare it and still save for ${purchase}.`,
  save: (purchase: string) => `Save for ${purchase}.`,
};
