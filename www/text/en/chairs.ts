import { count } from "./plural.ts";

/** The trays round a tablet. */
export const chairs = {
  tapToBuild: "Tap a place to build, or trade",
  paid: (roll: number, cards: string) => `The ${roll} paid you ${cards}.`,
  paidNothing: (roll: number) => `The ${roll} paid you no cards.`,
  blocked: (n: number) => `The robber kept ${count(n, "card")} from you.`,
  nothing: "Nothing for you",
  chooseDiscards: (n: number) => `Choose ${count(n, "card")}`,
  cupHand: "Cup your hand, then tap here",
  discardKind: (resource: string, left: number, chosen: number) =>
    `Discard ${resource} (${chosen} chosen, ${left} left)`,
  takeOneBack: "Take back",
};
