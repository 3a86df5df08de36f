import type { chairs as english } from "../en/chairs.ts";

export const chairs: typeof english = {
  tapToBuild: "자리를 눌러 건설하거나 거래하세요",
  paid: (roll, cards) => `주사위 ${roll}에서 받은 카드: ${cards}.`,
  paidNothing: (roll) => `주사위 ${roll}에서 받은 카드가 없습니다.`,
  blocked: (n) => `도둑 때문에 카드 ${n}장을 받지 못했습니다.`,
  nothing: "받은 것 없음",
  chooseDiscards: (n) => `카드 ${n}장 고르기`,
  cupHand: "손으로 가리고 여기를 누르세요",
  discardKind: (resource, left, chosen) => `${resource} 버리기 (${chosen}장 고름, ${left}장 남음)`,
  takeOneBack: "한 장 취소",
};
