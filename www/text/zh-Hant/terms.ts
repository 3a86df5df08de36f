import type { Counts, Good, HarborKind } from "../../engine/index.ts";
import { counted } from "../counted.ts";
import type { terms as english } from "../en/terms.ts";
import { commodity } from "./knights/terms.ts";

const resource = { lumber: "木材", brick: "磚塊", wool: "羊毛", grain: "麥子", ore: "礦石", ...commodity };

const list = (items: readonly string[]): string => items.join("、");

export const terms: typeof english = {
  resource,
  terrain: {
    forest: "森林",
    hills: "丘陵",
    pasture: "牧場",
    fields: "麥田",
    mountains: "山脈",
    gold: "金礦",
    desert: "沙漠",
    sea: "海洋",
    fog: "迷霧",
    blank: "外框之外",
    dealt: "隨機地形",
  },
  piece: { road: "道路", ship: "船", warship: "戰艦", settlement: "村落", city: "城市" },
  card: {
    knight: "士兵卡",
    "road-building": "道路卡",
    "year-of-plenty": "豐收卡",
    monopoly: "壟斷卡",
    "victory-point": "得分卡",
  },
  color: { red: "紅色", blue: "藍色", white: "白色", orange: "橙色", green: "綠色", purple: "紫色" },
  award: { "longest-route": "最長商路", "longest-road": "最長道路", "largest-army": "最大軍隊" },
  marker: {
    robber: "盜賊",
    pirate: "海盜",
    frame: "外框",
    harbor: "港口",
    chip: "卡坦標記",
    card: "發展卡",
    bank: "銀行",
  },
  comma: "、",
  list,
  harbor: (kind: HarborKind): string => (kind === "any" ? "3:1 港口" : `2:1 ${resource[kind]}港口`),
  cards: (counts: Counts<Good>): string =>
    list(counted(counts, (kind, count) => `${count} 張${resource[kind]}`)) || "0 張牌",
  endings: {
    target: { name: "達到目標", why: "已達成目標。" },
    stalemate: { name: "僵局", why: "沒有人能再前進，由最高分者獲勝。" },
  },
};
