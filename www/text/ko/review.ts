import type { review as english } from "../en/review.ts";
import { object, subject, together } from "./particles.ts";

export const review: typeof english = {
  chances: "승리 확률 (%)",
  turn: (turn) => (turn === 0 ? "게임 준비" : `${turn}번째 차례`),
  swing: (name, before, after) => `${name}: ${before} → ${after}`,
  slowTurn: (name) => `${name}의 차례가 기대에 못 미쳤습니다.`,
  freed: (name, hex) => `그래서 ${name}의 ${subject(hex)} 풀렸습니다.`,
  choose: "승부처나 결정을 고르면 게임판에 보여 줍니다.",

  decisions: (name) => `${name}의 결정`,
  working: "결정을 하나씩 살펴보는 중…",
  stopped: "아직 결정을 살펴보지 않았습니다.",
  failed: "복기가 멈췄습니다. 이 브라우저나 페이지가 백그라운드 실행을 허용하지 않습니다.",
  start: "살펴보기",
  costliest: "가장 아쉬운 수",
  best: "가장 좋은 수",
  none: {
    costliest: "힌트보다 뚜렷하게 나쁜 결정은 없었습니다.",
    best: "차선책보다 뚜렷하게 좋은 결정은 없었습니다.",
  },
  chance: "승리 확률",
  instead: (own, other) => `${other} 대신 ${own}`,
  endedTurn: (name) => `${subject(name)} 차례를 마쳤습니다.`,
  built: (name, piece, place) => `${subject(name)} ${place}에 ${object(piece)} 지었습니다.`,
  chose: (name, move) => `${name}의 선택: “${move}”`,
  declined: (name) => `${together(name)}의 거래 거절`,
  namesake: (move, hexes) => `${move} (${hexes} 쪽)`,
  better: (move) => `더 좋은 수: ${move}`,
  nextBest: (move) => `차선책: ${move}`,
  note: "그때 알 수 있었던 정보만으로 힌트와 견주어 판단합니다. 확률은 추정치이며, 차이가 작은 수는 뺐습니다.",

  luck: "주사위 운",
  luckColumns: { expected: "기댓값", received: "받음", blocked: "막힘", luck: "운" },
  luckNote: "주사위로 나온 카드입니다. 운은 받았거나 도둑에게 막힌 카드에서 기댓값을 뺀 수입니다.",
};
