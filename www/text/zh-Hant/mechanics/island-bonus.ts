import type { islandBonus as english } from "../../en/mechanics/island-bonus.ts";

export const islandBonus: typeof english = {
  name: "島嶼獎勵",
  summary: "在每個陌生區建立第一座村落可得分。",
  topic: (points) => [
    "陌生的海岸",
    `在每個陌生區域建立第一座村落，可得額外 ${points} 分，不論那裡是否已有別人。你起步的區域對你而言不算陌生。`,
  ],
  settled: (who, chips) => `${who}在陌生的土地定居，獲得 ${chips} 枚卡坦標記。`,
  points: "每區分數",
  reasons: {
    "island-bonus": "陌生的土地有額外得分。",
  },
};
