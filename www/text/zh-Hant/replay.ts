import type { replay as english } from "../en/replay.ts";

export const replay: typeof english = {
  tabs: { replay: "重播", charts: "圖表" },
  position: "對局進度",
  step: (step, steps) => `第 ${step} 步，共 ${steps} 步`,
  play: "播放",
  pause: "暫停",
  earlier: "上一步",
  later: "下一步",
  beginning: "遊戲開始。",

  points: "分數變化",
  pointsNote: "每回合結束時的分數。隱藏的分數和重播一樣，到最後才計入。",
  pointsAxis: "回合",
  finalPoints: (name, points) => `${name}：${points} 分`,
  dice: "骰子與機率",
  rolled: "擲出次數",
  expected: "期望值",
  roll: (total, count, expected) => `${total}：擲出 ${count} 次，期望值 ${expected}`,
  cards: "獲得、失去與交易的牌",
  gained: "獲得",
  lost: "付出",
  flows: {
    produced: "生產",
    tradedIn: "換入",
    stolen: "搶得",
    spent: "花費",
    tradedOut: "換出",
    discarded: "棄牌",
    robbed: "被搶",
  },
};
