import type { Obstacle } from "../../../engine/index.ts";
import type { refusals as english } from "../../en/knights/refusals.ts";

export const refusals: typeof english = {
  "not-a-choice": "那不在可選的範圍內。",
  "needs-resource": "請選資源，不能選商品。",
  "needs-commodity": "請選商品：紙張、布匹或錢幣。",
  "needs-city": "需要一座自己的城市。",
  "needs-plain-city": "第 4、5 級需要一座不是大都市的城市。",
  "top-level": "已經是最高級了。",
  "already-walled": "那座城市已經有城牆了。",
  "no-walls-left": "你的城牆都用完了。",
  "fallen-city-first": "請先重建倒下的城市。",
  "no-knights-left": "那個等級的騎士已經用完了。",
  "needs-own-knight": "需要一名自己的騎士。",
  "needs-rival-knight": "需要一名對手的騎士。",
  "already-active": "這名騎士已經啟動了。",
  "knight-inactive": "只有已啟動的騎士才能行動。",
  "just-activated": "騎士在啟動的回合不能行動。",
  "already-promoted": "每名騎士一回合只能升級一次。",
  "already-mighty": "這名騎士已經是高級騎士了。",
  "needs-politics": "高級騎士需要政治達到第 3 級。",
  "knight-too-strong": "只能驅逐較弱的騎士。",
  "nothing-to-chase": "騎士必須緊鄰要趕走的對象。",
  "robber-locked": "野蠻人第一次進攻之前，盜賊不能移動。",
  "progress-not-held": "你沒有那張卡。",
  "too-many-progress-cards": "你的進步卡太多了，請先使用或棄掉一張。",
  "no-effect": "現在使用不會有任何效果。",
  "needs-leader": "需要一位分數比你高的玩家。",
  "nothing-to-take": "沒有牌可以拿。",
  "fixed-number": "只能交換 2、6、8、12 以外的兩個不同數字。",
  "merchant-on-gold": "商人不能放在金礦上。",
  "route-not-open": "只能移除路線開放末端的棋子。",
  "not-your-route": "只能重建自己的棋子。",
  "no-offer-left": "商業港不能再向那位玩家提出交換了。",
};

const obstacles: Record<Obstacle, string> = {
  fog: "探索迷霧就來不及抵禦野蠻人",
  gifts: "禮物的規則需要發展卡",
  cloth: "部落村莊的布匹與海盜另有規則",
  fortresses: "戰艦需要發展卡",
  wonders: "奇蹟是照基本版的分數設計的",
  "no-cities": "玩家沒有城市棋子",
  "large-bank": "銀行每種資源超過 40 張",
};

export const unsuitable = (obstacle: Obstacle): string =>
  `這張地圖不適合城市與騎士：${obstacles[obstacle]}。`;
