import type * as english from "../../en/knights/screens.ts";

export const screens: typeof english.screens = {
  summary: "상품과 도시 개발, 야만족을 막는 기사가 더해집니다.",
  learn: "도시와 기사 배우기",
  suits: "이 지도에서는 도시와 기사를 할 수 있습니다.",
  unsuited: "도시와 기사 불가",
  without: "도시와 기사 제외",
};

export const charts: typeof english.charts = {
  attacks: { heading: "야만족의 침략", success: "야만족 격퇴", setback: "야만족 승리" },
  gained: "얻은 카드",
  levels: "도달한 단계",
  rows: {
    commodities: "상품",
    progress: "진보 카드",
    defence: "보탠 힘",
    rewards: "최고 공로",
    losses: "잃은 도시",
  },
  honor: "최고의 수비",
  deed: (strength) => `기사의 힘 모두 ${strength}`,
};
