import type { Counts, Good, HarborKind } from "../../engine/index.ts";
import { counted } from "../counted.ts";
import type { terms as english } from "../en/terms.ts";
import { commodity } from "./knights/terms.ts";

const resource = { lumber: "나무", brick: "흙", wool: "양", grain: "밀", ore: "철", ...commodity };

const list = (items: readonly string[]): string => items.join(", ");

export const terms: typeof english = {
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
  color: { red: "빨강", blue: "파랑", white: "하양", orange: "주황", green: "초록", purple: "보라" },
  award: { "longest-route": "최장 교역로", "longest-road": "최장 교역로", "largest-army": "최강 기사단" },
  marker: {
    robber: "도둑",
    pirate: "해적",
    frame: "테두리 타일",
    harbor: "항구",
    chip: "카탄 칩",
    card: "발전 카드",
    bank: "은행",
  },
  comma: ", ",
  list,
  harbor: (kind: HarborKind): string => (kind === "any" ? "3:1 항구" : `2:1 ${resource[kind]} 항구`),
  cards: (counts: Counts<Good>): string =>
    list(counted(counts, (kind, count) => `${resource[kind]} ${count}장`)) || "0장",
  endings: {
    target: { name: "목표 달성", why: "목표를 이루었습니다." },
    stalemate: { name: "교착", why: "아무도 더 나아가지 못해 승점이 가장 높은 쪽이 이깁니다." },
  },
};
