import type * as english from "../../en/knights/screens.ts";

export const screens: typeof english.screens = {
  summary: "加入商品、城市發展，以及抵禦野蠻人的騎士。",
  learn: "學習城市與騎士",
  suits: "這張地圖適合城市與騎士。",
  unsuited: "不適合城市與騎士",
  without: "不含城市與騎士",
};

export const charts: typeof english.charts = {
  attacks: { heading: "野蠻人的進攻", success: "擊退野蠻人", setback: "野蠻人獲勝" },
  gained: "獲得的牌",
  levels: "達到的等級",
  rows: {
    commodities: "商品",
    progress: "進步卡",
    defence: "投入戰力",
    rewards: "出力最多",
    losses: "失去城市",
  },
  honor: "最佳守衛",
  deed: (strength) => `騎士戰力共 ${strength}`,
};
