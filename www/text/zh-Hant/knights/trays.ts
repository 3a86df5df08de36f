import type { trays as english } from "../../en/knights/trays.ts";

export const trays: typeof english = {
  rolled: (red, yellow, face) => `上次擲骰：紅 ${red}、黃 ${yellow}、${face}`,
  redShows: (value) => `紅色骰子：${value}`,
  yellowShows: (value) => `黃色骰子：${value}`,
  eventShows: (face) => `事件骰：${face}`,
  deck: (track) => `${track}卡`,
  defence: "防禦力",
  level: (track) => `${track}等級`,
  holdsMetropolis: (track) => `${track}大都市`,
  metropolises: "大都市",
  merchant: "商人",
};
