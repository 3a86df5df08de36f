import type { gifts as english } from "../../en/mechanics/gifts.ts";

export const gifts: typeof english = {
  name: "禮物",
  summary: "分數、卡牌與港口，歸最先抵達的船。",
  topic: [
    "禮物",
    "禮物歸最先抵達的船。卡坦標記值 1 分；發展卡視為本回合購得。",
    "港口須立刻放在自己建築旁的海岸。沒有位置時先留著，以後再放。",
  ],
  chipRule: ["船碰到該海岸的任一端即可取得標記。", "船必須停在該海岸上才能取得標記。"],
  gift: "禮物",
  left: (n) => `禮物剩 ${n} 份`,
  keptHarbor: (harbor) => `放置${harbor}`,
  chipFound: (who) => `${who}收到禮物：卡坦標記。`,
  found: (who, gift) => `${who}收到禮物：${gift}。`,
  cardFoundHidden: (who) => `${who}收到禮物：發展卡。`,
  brushHint: "點海岸放置禮物，再點一次即可移除。",
  reasons: {
    gift: "朝禮物前進。",
  },
  refusals: {
    "no-harbor-held": "你沒有這種港口可以放置。",
    "harbor-kind-needed": "請選擇要放置哪個港口。",
    "needs-own-building": "必須連接你的建築。",
  },
};
