import { count } from "../plural.ts";

export const cloth = {
  name: "Cloth villages",
  summary: "Ships trade with villages for cloth, which scores.",
  topic: (empty: number) => [
    "Cloth",
    "Reach a village by ship to become its partner and take 1 cloth. Each time its number is rolled you take another, until the village is empty. Your line to it is closed.",
    "Every 2 cloth are 1 point.",
    `The game also ends with ${count(empty, "empty village")}: most points wins, then most cloth.`,
  ],
  villages: (n: number) => `The map has ${count(n, "village")}.`,
  pirateRule:
    "Only a village's partner may move the pirate, after a 7 or a Knight. They take a card or a cloth from a player with a ship there.",
  endingRule: (empty: number) => [
    `With ${count(empty, "empty village")}, the game ends at once.`,
    `With ${count(empty, "empty village")}, the turn is played out.`,
  ],
  cloth: "cloth",
  village: "village",
  score: "Cloth",
  inStore: (n: number) => `${n} in store`,
  villagesEmpty: (empty: number, limit: number) => `${empty}/${limit} empty`,
  steal: "Take cloth",
  stealAdvice: (name: string) => `Take cloth from ${name}`,
  villageReached: (who: string) => `${who} began trading with a village.`,
  gained: (who: string, n: number) => `${who} got ${n} cloth.`,
  stolen: (who: string, other: string) => `${who} stole 1 cloth from ${other}.`,
  ranOut: (empty: number) => `With ${count(empty, "village")} out of cloth, the most points win.`,
  brokeTie: (who: string, points: number, most: number, theirs: number) =>
    `${who} has ${points} points too. Cloth breaks the tie, ${most} to ${theirs}.`,
  brokeTieOnGoals: (who: string, most: number, theirs: number) =>
    `${who} is as near their goal. Cloth breaks the tie, ${most} to ${theirs}.`,
  brushHint: "Tap a corner on a coast for a village with this number.",
  emptyToEnd: "Empty villages that end the game",
  perVillage: "Cloth in each village",
  store: "Cloth in the store",
  reasons: {
    village: "A village pays cloth.",
  },
  refusals: {
    "needs-village": "Reach a village before you move the pirate.",
  },
  endings: {
    "villages-empty": { name: "Cloth ran out", why: "The villages have run out of cloth." },
  },
};
