import type { ending as english } from "../en/ending.ts";
import { subject } from "./particles.ts";

export const ending: typeof english = {
  reached: (who, target) => `${subject(who)} 목표 승점 ${target}점에 이르렀습니다.`,
  reachedOwn: (who, target) => `${subject(who)} 자기 목표인 ${target}점에 이르렀습니다.`,
  byDistance: "목표가 서로 달라, 각자의 목표까지 남은 점수로 견줍니다.",
  hidden: (cards) => `숨겨 둔 승점 카드 ${cards}장이 보태졌습니다.`,
  notTheirTurn: (who, points) => `${who}도 ${points}점이지만, 자기 차례에만 이길 수 있습니다.`,
  place: (place) => `${place}위`,
  story: "게임 돌아보기",
  honors: { luckiest: "최고의 행운", mostRobbed: "최대 피해자", bestTrader: "거래의 달인" },
  deeds: {
    luckiest: (cards) => `기댓값보다 ${cards}장 더`,
    mostRobbed: (cards) => `${cards}장 빼앗김`,
    bestTrader: (trades) => `다른 사람과 거래 ${trades}번`,
  },
};
