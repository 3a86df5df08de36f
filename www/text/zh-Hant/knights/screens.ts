import type { screens as english } from "../../en/knights/screens.ts";

export const screens: typeof english = {
  summary: "加入商品、城市發展，以及抵禦野蠻人的騎士。",
  learn: "學習城市與騎士",
  suits: "這張地圖適合城市與騎士。",
  unsuited: "不適合城市與騎士",
  without: "不含城市與騎士",
};
