import type { improvements as english } from "../../en/knights/improvements.ts";

export const improvements: typeof english = {
  improve: "發展",
  howToDraw: "擲出該城門和這些紅骰點數，就能抽一張卡。",
  level: (level) => `第 ${level} 級`,
  standing: (track, level) => `${track}第 ${level} 級。`,
  drawsOn: (most) => `紅 1 到 ${most} 可以抽卡。`,
  buy: (track, level, price) => `把${track}升到第 ${level} 級：${price}`,
  free: "免費",
  useCrane: "用起重機少付 1 張",
  abilities: {
    science: "擲出的不是 7 卻沒有收成時，拿 1 張資源。",
    trade: "商品可以用 2:1 和銀行交易。",
    politics: "騎士可以升為高級騎士。",
  },
  nextDraws: (most) => `下一級：紅 1 到 ${most} 可以抽卡。`,
  nextAbility: (ability, effect) => `下一級是${ability}：${effect}`,
  nextWins: "下一級：大都市，2 分。",
  nextTakes: (who) => `下一級：永久奪走${who}的大都市。`,
  nextKeeps: "下一級：大都市不會再被奪走。",
  abilityAhead: (ability) => `第 3 級有${ability}。`,
  hasAbility: (ability) => `已有${ability}。`,
  holds: (who) => `${who}擁有大都市。`,
  ladder: {
    draws: "擲出這座城門和紅 1 或 2，就抽一張卡。",
    more: "每升一級，紅骰多一個點數。",
    wins: "最先到的人取得大都市，2 分。需要一座還不是大都市的城市。",
    keeps: "最先到的人從任何人手上取得大都市，而且永久保有。",
  },
};
