import type { screens as english } from "../../en/knights/screens.ts";

export const screens: typeof english = {
  summary: "상품과 도시 개발, 야만족을 막는 기사가 더해집니다.",
  learn: "도시와 기사 배우기",
  suits: "이 지도에서는 도시와 기사를 할 수 있습니다.",
  unsuited: "도시와 기사 불가",
  without: "도시와 기사 제외",
};
