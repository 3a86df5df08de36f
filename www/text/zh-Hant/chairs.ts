import type { chairs as english } from "../en/chairs.ts";

export const chairs: typeof english = {
  tapToBuild: "點選位置來建設，或進行交易",
  paid: (roll, cards) => `擲出 ${roll}，你獲得 ${cards}。`,
  paidNothing: (roll) => `擲出 ${roll}，你沒有獲得卡牌。`,
  blocked: (n) => `盜賊讓你少拿了 ${n} 張牌。`,
  nothing: "沒有收穫",
  chooseDiscards: (n) => `選擇 ${n} 張牌`,
  cupHand: "用手遮住，再點這裡",
  discardKind: (resource, left, chosen) => `棄掉${resource}（已選 ${chosen} 張，剩 ${left} 張）`,
  takeOneBack: "收回一張",
};
