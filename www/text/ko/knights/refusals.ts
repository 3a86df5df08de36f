import type { Obstacle } from "../../../engine/index.ts";
import type { refusals as english } from "../../en/knights/refusals.ts";

export const refusals: typeof english = {
  "not-a-choice": "고를 수 없는 것입니다.",
  "needs-resource": "상품이 아닌 자원을 고르세요.",
  "needs-commodity": "상품(종이, 옷감, 동전)을 고르세요.",
  "needs-city": "자기 도시가 있어야 합니다.",
  "needs-plain-city": "4단계와 5단계에는 수도가 아닌 도시가 필요합니다.",
  "top-level": "이미 최고 단계입니다.",
  "already-walled": "그 도시에는 이미 성벽이 있습니다.",
  "no-walls-left": "성벽을 모두 지었습니다.",
  "fallen-city-first": "무너진 도시부터 다시 지어야 합니다.",
  "no-knights-left": "그 등급의 기사가 남아 있지 않습니다.",
  "needs-own-knight": "자기 기사가 있어야 합니다.",
  "needs-rival-knight": "다른 플레이어의 기사가 있어야 합니다.",
  "already-active": "이미 활성 상태인 기사입니다.",
  "knight-inactive": "활성 기사만 행동할 수 있습니다.",
  "just-activated": "활성화한 차례에는 행동할 수 없습니다.",
  "already-promoted": "기사는 한 차례에 한 번만 승급합니다.",
  "already-mighty": "이미 상급 기사입니다.",
  "needs-politics": "상급 기사에는 정치 3단계가 필요합니다.",
  "knight-too-strong": "더 약한 기사만 밀어낼 수 있습니다.",
  "nothing-to-chase": "쫓아낼 대상 바로 옆에 기사가 있어야 합니다.",
  "robber-locked": "야만족이 처음 침략하기 전에는 도둑이 움직이지 않습니다.",
  "progress-not-held": "그 카드를 가지고 있지 않습니다.",
  "too-many-progress-cards": "진보 카드가 너무 많습니다. 먼저 한 장을 쓰거나 버리세요.",
  "no-effect": "지금은 아무 효과가 없습니다.",
  "needs-leader": "승점이 더 높은 플레이어가 있어야 합니다.",
  "nothing-to-take": "가져올 카드가 없습니다.",
  "fixed-number": "2, 6, 8, 12가 아닌 서로 다른 숫자 둘만 바꿀 수 있습니다.",
  "merchant-on-gold": "상인은 금광에 놓을 수 없습니다.",
  "route-not-open": "교역로의 열린 끝에 있는 말만 치울 수 있습니다.",
  "not-your-route": "자기 말만 다시 지을 수 있습니다.",
  "no-offer-left": "그 플레이어에게는 무역항 제안을 더 할 수 없습니다.",
};

const obstacles: Record<Obstacle, string> = {
  fog: "미개척지를 탐험하면서 야만족을 막을 겨를이 없습니다",
  gifts: "선물 규칙에 발전 카드가 필요합니다",
  cloth: "중립 마을의 옷감과 해적 규칙이 다릅니다",
  fortresses: "전함에 발전 카드가 필요합니다",
  wonders: "불가사의 건축물이 기본판의 승점에 맞춰져 있습니다",
  "no-cities": "플레이어에게 도시 말이 없습니다",
  "large-bank": "은행에 자원이 종류마다 40장보다 많습니다",
};

export const unsuitable = (obstacle: Obstacle): string =>
  `이 지도에서는 도시와 기사를 할 수 없습니다. ${obstacles[obstacle]}.`;
