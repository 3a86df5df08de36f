import type { replay as english } from "../en/replay.ts";

export const replay: typeof english = {
  tabs: { replay: "다시 보기", charts: "통계" },
  position: "게임 속 위치",
  step: (step, steps) => `${steps}수 중 ${step}수`,
  play: "재생",
  pause: "일시 정지",
  earlier: "이전 수",
  later: "다음 수",
  beginning: "게임을 시작합니다.",

  points: "승점 변화",
  pointsNote: "차례를 마친 뒤의 승점입니다. 숨긴 승점은 다시 보기에서처럼 마지막에만 더합니다.",
  pointsAxis: "차례",
  finalPoints: (name, points) => `${name}: ${points}점`,
  dice: "주사위와 확률",
  rolled: "나온 횟수",
  expected: "기댓값",
  roll: (total, count, expected) => `${total}: ${count}번 나옴, 기댓값 ${expected}`,
  cards: "얻고, 잃고, 거래한 카드",
  gained: "얻은 카드",
  lost: "내놓은 카드",
  flows: {
    produced: "생산",
    tradedIn: "거래로 받음",
    stolen: "빼앗음",
    spent: "사용",
    tradedOut: "거래로 줌",
    discarded: "버림",
    robbed: "빼앗김",
  },
};
