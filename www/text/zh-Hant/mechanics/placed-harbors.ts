import type { placedHarbors as english } from "../../en/mechanics/placed-harbors.ts";

export const placedHarbors: typeof english = {
  name: "玩家放置港口",
  summary: "遊戲開始前輪流放置。",
  redealRule: "放下第一個港口前，只要所有人同意，就可以換一張地圖，或自行調整。",
  placingRule: "在放村落之前，玩家輪流放置港口。",
  left: (n) => `還有 ${n} 個港口`,
  agreeOnMap: "保留這張地圖，或更改它",
  redeal: "換一張",
  rearrange: "自行調整",
  keepMap: "就用這張",
  redealAsked: (who) => `${who}想換一張地圖。`,
  redealt: "已換一張新地圖。",
  refusals: {
    "redeal-closed": "放下港口後就不能再換地圖。",
  },
};
