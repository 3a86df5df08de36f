import { count } from "../plural.ts";

export const islandBonus = {
  name: "Island bonus",
  summary: "Points for a first settlement in each foreign area.",
  topic: (points: number) => [
    "Foreign shores",
    `Your first settlement in each foreign area earns ${points} bonus ${points === 1 ? "point" : "points"}, whoever else is there. The areas where you started are not foreign to you.`,
  ],
  settled: (who: string, chips: number) =>
    `${who} settled new land and earned ${count(chips, "Catan chip")}.`,
  points: "Points for each area",
  reasons: {
    "island-bonus": "New land earns bonus points.",
  },
};
