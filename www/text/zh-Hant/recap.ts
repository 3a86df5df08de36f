import type { recap as english } from "../en/recap.ts";

export const recap: typeof english = {
  gotNothing: (who) => `${who}沒有獲得卡牌。`,
  blocked: (n) => `盜賊擋下了 ${n} 張牌。`,
  rolled: (total) => `擲出 ${total}`,
  pieces: (_, name, n) => `${name}×${n}`,
  built: (pieces) => `建造${pieces}`,
  shipMoved: "移動船",
  robberMoved: "移動盜賊",
  pirateMoved: "移動海盜",
  stole: (other) => `搶走${other}的牌`,
  bought: (n) => `買了 ${n} 張發展卡`,
  played: (card) => `使用${card}`,
  bankTraded: "與銀行交易",
  traded: (other) => `與${other}交易`,
};
