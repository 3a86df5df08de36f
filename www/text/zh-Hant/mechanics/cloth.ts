import type { cloth as english } from "../../en/mechanics/cloth.ts";

export const cloth: typeof english = {
  name: "布匹村莊",
  summary: "用船與部落村莊交易布匹來得分。",
  topic: (empty) => [
    "布匹",
    "船抵達部落村莊後，你成為它的貿易夥伴並拿 1 匹布。之後每擲出它的數字就再拿 1 匹，直到村莊沒有布為止。通往村莊的航線是封閉的。",
    "每 2 匹布算 1 分。",
    `有 ${empty} 座村莊沒有布時，遊戲也會結束：分數最高者獲勝，同分則比布匹。`,
  ],
  villages: (n) => `地圖上有 ${n} 個部落村莊。`,
  pirateRule:
    "只有村莊的貿易夥伴能在擲出 7 或打出士兵卡後移動海盜，並從在該處有船的一位玩家手中拿一張牌或一匹布。",
  endingRule: (empty) => [
    `有 ${empty} 座村莊沒有布時，立即結束。`,
    `有 ${empty} 座村莊沒有布時，打完該回合才結束。`,
  ],
  cloth: "布匹",
  village: "部落村莊",
  score: "布匹",
  inStore: (n) => `供應區 ${n}`,
  villagesEmpty: (empty, limit) => `已空 ${empty}/${limit}`,
  steal: "搶布匹",
  stealAdvice: (name) => `搶${name}的布匹`,
  villageReached: (who) => `${who}開始與部落村莊通商。`,
  gained: (who, n) => `${who}獲得 ${n} 匹布。`,
  stolen: (who, other) => `${who}從${other}手上搶走 1 匹布。`,
  ranOut: (empty) => `${empty} 座村莊的布匹用完，由分數最高者獲勝。`,
  brokeTie: (who, points, most, theirs) =>
    `${who}同樣是 ${points} 分，以布匹 ${most} 比 ${theirs} 分出勝負。`,
  brokeTieOnGoals: (who, most, theirs) => `${who}離目標一樣近，由布匹分勝負：${most} 比 ${theirs}。`,
  brushHint: "點海岸上的端點，放置這個數字的部落村莊。",
  emptyToEnd: "結束遊戲的空村莊數",
  perVillage: "每座村莊的布匹",
  store: "供應區的布匹",
  reasons: {
    village: "部落村莊會提供布匹。",
  },
  refusals: {
    "needs-village": "要先抵達部落村莊才能移動海盜。",
  },
  endings: {
    "villages-empty": { name: "布匹用盡", why: "部落村莊的布匹用完了。" },
  },
};
