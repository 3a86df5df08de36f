import type { Counts, HarborKind, Resource } from "../../engine.ts";
import { counted } from "./counts.ts";

const resource = { lumber: "木材", brick: "磚塊", wool: "羊毛", grain: "麥子", ore: "礦石" };

const list = (items: readonly string[]): string => items.join("、");

export const zhHant = {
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
  color: { red: "紅色", blue: "藍色", white: "白色", orange: "橙色" },
  wonder: {
    theater: "劇院",
    "great-bridge": "大橋",
    "great-wall": "長城",
    monument: "紀念碑",
    cathedral: "大教堂",
  },
  award: { "longest-route": "最長商路", "longest-road": "最長道路", "largest-army": "最大軍隊" },
  marker: {
    robber: "盜賊",
    pirate: "海盜",
    frame: "外框",
    harbor: "港口",
    chip: "卡坦標記",
    cloth: "布匹",
    village: "部落村莊",
    gift: "禮物",
    fleet: "海盜艦隊",
    fortress: "海盜要塞",
    beachhead: "灘頭堡",
    wonder: "奇蹟",
    card: "發展卡",
    bank: "銀行",
  },
  scenario: {
    base: "卡坦島",
    "new-shores": "航向新海岸",
    "four-islands": "四島",
    "fog-islands": "迷霧之島",
    "through-the-desert": "穿越沙漠",
    "forgotten-tribe": "被遺忘的部落",
    "cloth-for-catan": "卡坦布匹",
    "pirate-islands": "海盜群島",
    wonders: "卡坦奇蹟",
    "new-world": "新世界",
  },
  comma: "、",
  list,
  harbor: (kind: HarborKind): string => (kind === "any" ? "3:1 港口" : `2:1 ${resource[kind]}港口`),
  cards: (counts: Counts<Resource>): string =>
    list(counted(counts, (kind, count) => `${count} 張${resource[kind]}`)) || "0 張牌",
};
