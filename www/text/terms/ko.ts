import type { Counts, HarborKind, Resource } from "../../engine.ts";
import { counted } from "./counts.ts";

const resource = { lumber: "나무", brick: "흙", wool: "양", grain: "밀", ore: "철" };

const list = (items: readonly string[]): string => items.join(", ");

export const ko = {
  resource,
  terrain: {
    forest: "숲",
    hills: "언덕",
    pasture: "초원",
    fields: "농지",
    mountains: "산",
    gold: "금광",
    desert: "사막",
    sea: "바다",
    fog: "미개척지",
    blank: "테두리 밖",
    dealt: "무작위 타일",
  },
  piece: { road: "도로", ship: "배", warship: "전함", settlement: "마을", city: "도시" },
  card: {
    knight: "기사",
    "road-building": "도로 건설",
    "year-of-plenty": "자원 발견",
    monopoly: "독점",
    "victory-point": "승점 카드",
  },
  color: { red: "빨강", blue: "파랑", white: "하양", orange: "주황" },
  wonder: {
    theater: "극장",
    "great-bridge": "대교",
    "great-wall": "장성",
    monument: "대형 석상",
    cathedral: "대성당",
  },
  award: { "longest-route": "최장 교역로", "longest-road": "최장 교역로", "largest-army": "최강 기사단" },
  marker: {
    robber: "도둑",
    pirate: "해적",
    frame: "테두리 타일",
    harbor: "항구",
    chip: "카탄 칩",
    cloth: "옷감",
    village: "중립 마을",
    gift: "선물",
    fleet: "약탈자 선단",
    fortress: "약탈자 요새",
    beachhead: "교두보",
    wonder: "불가사의 건축물",
    card: "발전 카드",
    bank: "은행",
  },
  scenario: {
    base: "카탄",
    "new-shores": "새로운 해안을 찾아서",
    "four-islands": "네 개의 섬",
    "fog-islands": "안개의 섬",
    "through-the-desert": "사막을 지나",
    "forgotten-tribe": "잊혀진 부족",
    "cloth-for-catan": "카탄을 위한 옷감",
    "pirate-islands": "약탈자의 섬",
    wonders: "카탄의 불가사의 건축물",
    "new-world": "신세계",
  },
  comma: ", ",
  list,
  harbor: (kind: HarborKind): string => (kind === "any" ? "3:1 항구" : `2:1 ${resource[kind]} 항구`),
  cards: (counts: Counts<Resource>): string =>
    list(counted(counts, (kind, count) => `${resource[kind]} ${count}장`)) || "0장",
};
