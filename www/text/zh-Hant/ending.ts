import type { ending as english } from "../en/ending.ts";

export const ending: typeof english = {
  reached: (who, target) => `${who}達到了 ${target} 分的目標。`,
  reachedOwn: (who, target) => `${who}達到了自己的 ${target} 分目標。`,
  byDistance: "各人目標不同，所以比的是離自己的目標還差幾分。",
  hidden: (cards) => `其中有 ${cards} 張隱藏的得分卡。`,
  notTheirTurn: (who, points) => `${who}也有 ${points} 分，但只能在自己的回合獲勝。`,
  place: (place) => `第 ${place} 名`,
  story: "對局回顧",
  honors: { luckiest: "手氣最好", mostRobbed: "被搶最多", bestTrader: "交易高手" },
  deeds: {
    luckiest: (cards) => `比期望值多 ${cards} 張`,
    mostRobbed: (cards) => `被搶 ${cards} 張`,
    bestTrader: (trades) => `與玩家交易 ${trades} 次`,
  },
};
