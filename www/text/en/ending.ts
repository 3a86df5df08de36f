import { count } from "./plural.ts";

export const ending = {
  reached: (who: string, target: number) => `${who} reached the goal of ${target} points.`,
  reachedOwn: (who: string, target: number) => `${who} reached their own goal of ${target} points.`,
  byDistance: "The goals differ, so points are counted from each player’s own.",
  hidden: (cards: number) => `${count(cards, "hidden Victory Point card")} counted towards it.`,
  notTheirTurn: (who: string, points: number) =>
    `${who} has ${points} points too, but a player wins only on their own turn.`,
  place: (place: number) => `Place ${place}`,
  story: "How the game went",
  honors: { luckiest: "Luckiest", mostRobbed: "Most robbed", bestTrader: "Best trader" },
  deeds: {
    luckiest: (cards: number) => `${count(cards, "card")} above the odds`,
    mostRobbed: (cards: number) => `${count(cards, "card")} lost`,
    bestTrader: (trades: number) => `${count(trades, "trade")} with players`,
  },
};
