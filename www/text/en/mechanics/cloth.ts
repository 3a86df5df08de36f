export const cloth = {
  name: "Cloth villages",
  summary: "Ships trade with villages for cloth, which scores.",
  topic: [
    "Cloth",
    "Everyone places a third settlement, and only that one pays starting cards.",
    "Reach a village by ship to become its partner and take 1 cloth. Each time its number is rolled you take another, until the village is empty. Your line to it is closed.",
    "Every 2 cloth are 1 point. Only a village's partner may move the pirate, and may steal cloth instead of a card.",
    "The game also ends when enough villages are empty: most points wins, then most cloth.",
  ],
  endingRule: [
    "The game ends as soon as enough villages are empty.",
    "When enough villages are empty, the turn is played out.",
  ],
  cloth: "cloth",
  village: "village",
  score: "Cloth",
  inStore: (n: number) => `${n} in store`,
  villagesEmpty: (empty: number, limit: number) => `${empty} of ${limit} empty`,
  steal: "Take cloth",
  stealAdvice: (name: string) => `Take cloth from ${name}`,
  villageReached: (who: string) => `${who} began trading with a village.`,
  gained: (who: string, n: number) => `${who} got ${n} cloth.`,
  stolen: (who: string, other: string) => `${who} stole 1 cloth from ${other}.`,
  brushHint: "Tap a corner on a coast for a village with this number.",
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
