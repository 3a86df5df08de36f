import type { Wonder } from "../../../engine/index.ts";

export const wonders = {
  name: "Wonders",
  summary: "To win, build a wonder higher than anyone else's.",
  topic: (levels: number) => [
    "Wonders",
    "Meet a wonder's requirement to claim it. Each player claims one, for good. Starting settlements may not stand on the marked corners.",
    `Win by building level ${levels}, or by reaching the goal with more levels than everyone else. Points alone never win.`,
  ],
  claimRule: ["Claiming a wonder uses up one of your ships.", "Claiming a wonder uses no ship."],
  names: {
    theater: "Theater",
    "great-bridge": "Great Bridge",
    "great-wall": "Great Wall",
    monument: "Monument",
    cathedral: "Cathedral",
    lighthouse: "Lighthouse",
    "great-library": "Great Library",
  },
  requirements: {
    theater: "Needs 2 cities",
    "great-bridge": "Needs a building on a bridge corner",
    "great-wall": "Needs a building on a wall corner",
    monument: "Needs a city on a harbor, and a route of 5",
    cathedral: "Needs a city and 6 points",
    lighthouse: "Needs a building on a lighthouse corner",
    "great-library": "Needs 2 cities",
  },
  cornerFor: (wonder: string) => `${wonder} corner`,
  noStart: "no starting here",
  eachLevel: "Each level costs",
  goal: "and the tallest wonder",
  title: "Wonders",
  howToWin: (levels: number, points: number) =>
    `Win with level ${levels}, or with ${points} points and more levels than anyone.`,
  needs: {
    theater: "Two cities",
    "great-bridge": "A building on a bridge corner",
    "great-wall": "A building on a wall corner",
    monument: "A city on a harbor, and a route of 5",
    cathedral: "A city, and 6 points",
    lighthouse: "A building on a lighthouse corner",
    "great-library": "Two cities",
  } satisfies Record<Wonder, string>,
  claim: "Claim",
  buildLevel: (level: number) => `Build level ${level}`,
  level: (wonder: string, level: number, levels: number) => `${wonder}: level ${level} of ${levels}`,
  claimAdvice: (wonder: string) => `Claim the ${wonder}`,
  buildAdvice: "Build your wonder’s next level",
  claimed: (who: string, wonder: string) => `${who} claimed the ${wonder}.`,
  built: (who: string, wonder: string, level: number) => `${who} built level ${level} of the ${wonder}.`,
  finished: (who: string, wonder: string, level: number) =>
    `${who} finished the ${wonder}. Level ${level} wins, whatever the points.`,
  tallest: (who: string, wonder: string, level: number) =>
    `${who} reached the goal with the tallest wonder: the ${wonder}, at level ${level}.`,
  tooLow: (who: string, points: number, level: number, best: number) =>
    `${who} has ${points} points, but built ${level} of a wonder’s levels to the winner’s ${best}.`,
  cornerHint: "Tap the corners where a building earns this wonder.",
  noStartBrush: "No start",
  noStartHint: "Tap the corners where nobody may start.",
  reasons: {
    wonder: "A wonder is the way to win here.",
  },
  refusals: {
    "wonder-taken": "Someone has already claimed that wonder.",
    "already-has-wonder": "You can claim only one wonder.",
    "requirement-unmet": "You do not meet this wonder’s requirement yet.",
    "no-wonder": "Claim a wonder first.",
  },
  endings: {
    wonder: { name: "Wonder built", why: "A wonder stands complete." },
  },
};
