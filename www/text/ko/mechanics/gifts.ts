import type { gifts as english } from "../../en/mechanics/gifts.ts";
import { object, subject } from "../particles.ts";

export const gifts: typeof english = {
  name: "선물",
  summary: "먼저 닿은 배가 승점, 카드, 항구를 얻습니다.",
  topic: [
    "선물",
    "선물은 먼저 닿은 배가 가져갑니다. 카탄 칩은 1점이고, 발전 카드는 이번 차례에 산 것으로 칩니다.",
    "항구는 곧바로 내 건물 옆 해안에 놓습니다. 자리가 없으면 가지고 있다가 나중에 놓습니다.",
  ],
  chipRule: ["배가 그 해안의 한쪽 끝에만 닿아도 칩을 얻습니다.", "배가 그 해안에 놓여야 칩을 얻습니다."],
  gift: "선물",
  left: (n) => `남은 선물 ${n}개`,
  keptHarbor: (harbor) => `${harbor} 놓기`,
  chipFound: (who) => `${subject(who)} 카탄 칩을 선물로 받았습니다.`,
  found: (who, gift) => `${subject(who)} ${object(gift)} 선물로 받았습니다.`,
  cardFoundHidden: (who) => `${subject(who)} 발전 카드를 선물로 받았습니다.`,
  brushHint: "해안을 눌러 선물을 놓으세요. 다시 누르면 없어집니다.",
  reasons: {
    gift: "선물을 향해 갑니다.",
  },
  refusals: {
    "no-harbor-held": "놓을 항구가 없습니다.",
    "harbor-kind-needed": "어느 항구를 놓을지 고르세요.",
    "needs-own-building": "내 건물에 닿아야 합니다.",
  },
};
