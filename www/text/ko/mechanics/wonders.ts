import type { wonders as english } from "../../en/mechanics/wonders.ts";
import { subject } from "../particles.ts";

export const wonders: typeof english = {
  name: "불가사의 건축물",
  summary: "이기려면 남보다 높이 건축물을 올려야 합니다.",
  topic: (levels) => [
    "불가사의 건축물",
    "조건을 갖추면 불가사의를 맡을 수 있습니다. 한 사람이 하나만 맡고, 바꿀 수 없습니다. 표시된 교차점에는 시작 마을을 놓을 수 없습니다.",
    `${levels}층을 올리거나, 누구보다 높이 쌓은 채 목표 승점에 이르면 이깁니다. 승점만으로는 이길 수 없습니다.`,
  ],
  claimRule: ["불가사의를 맡을 때 배 1척을 씁니다.", "불가사의를 맡을 때 배를 쓰지 않습니다."],
  names: {
    theater: "극장",
    "great-bridge": "대교",
    "great-wall": "장성",
    monument: "대형 석상",
    cathedral: "대성당",
    lighthouse: "등대",
    "great-library": "대도서관",
  },
  requirements: {
    theater: "도시 2개 필요",
    "great-bridge": "대교 교차점의 건물 필요",
    "great-wall": "장성 교차점의 건물 필요",
    monument: "항구의 도시와 길이 5의 교역로 필요",
    cathedral: "도시 1개와 승점 6점 필요",
    lighthouse: "등대 교차점의 건물 필요",
    "great-library": "도시 2개 필요",
  },
  cornerFor: (wonder) => `${wonder} 교차점`,
  noStart: "시작 금지",
  eachLevel: "한 층의 비용",
  goal: "불가사의도 가장 높게",
  title: "불가사의",
  howToWin: (levels, points) => `${levels}층을 완성하거나, ${points}점과 함께 누구보다 높이 지으면 이깁니다.`,
  needs: {
    theater: "도시 2개",
    "great-bridge": "대교 교차점의 건물",
    "great-wall": "장성 교차점의 건물",
    monument: "항구의 도시, 길이 5의 교역로",
    cathedral: "도시 1개, 승점 6점",
    lighthouse: "등대 교차점의 건물",
    "great-library": "도시 2개",
  },
  claim: "맡기",
  buildLevel: (level) => `${level}층 짓기`,
  level: (wonder, level, levels) => `${wonder}: ${levels}층 중 ${level}층`,
  claimAdvice: (wonder) => `${wonder} 건설을 맡으세요`,
  buildAdvice: "건축물의 다음 층을 지으세요",
  claimed: (who, wonder) => `${subject(who)} ${wonder} 건설을 맡았습니다.`,
  built: (who, wonder, level) => `${subject(who)} ${wonder} ${level}층을 지었습니다.`,
  finished: (who, wonder, level) =>
    `${subject(who)} ${wonder} ${level}층을 완성했습니다. 승점과 상관없이 이깁니다.`,
  tallest: (who, wonder, level) =>
    `${subject(who)} 가장 높은 ${wonder} ${level}층과 함께 목표 승점에 이르렀습니다.`,
  tooLow: (who, points, level, best) =>
    `${who}의 승점은 ${points}점이지만 불가사의가 ${level}층이라 승자의 ${best}층에 못 미칩니다.`,
  cornerHint: "이 건축물을 지으려면 건물이 있어야 하는 교차점을 누르세요.",
  noStartBrush: "시작 금지",
  noStartHint: "아무도 시작할 수 없는 교차점을 누르세요.",
  reasons: {
    wonder: "여기서는 불가사의 건축물이 승리의 길입니다.",
  },
  refusals: {
    "wonder-taken": "다른 사람이 이미 맡은 건축물입니다.",
    "already-has-wonder": "불가사의 건축물은 하나만 맡을 수 있습니다.",
    "requirement-unmet": "아직 이 건축물의 조건을 갖추지 못했습니다.",
    "no-wonder": "먼저 불가사의 건축물을 맡으세요.",
  },
  endings: {
    wonder: { name: "건축물 완성", why: "불가사의 건축물이 완성되었습니다." },
  },
};
