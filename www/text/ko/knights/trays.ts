import type { trays as english } from "../../en/knights/trays.ts";

export const trays: typeof english = {
  rolled: (red, yellow, face) => `마지막 주사위: 빨강 ${red}, 노랑 ${yellow}, ${face}`,
  redShows: (value) => `빨간 주사위: ${value}`,
  yellowShows: (value) => `노란 주사위: ${value}`,
  eventShows: (face) => `이벤트 주사위: ${face}`,
  deck: (track) => `${track} 카드`,
  defence: "방어력",
  level: (track) => `${track} 단계`,
  holdsMetropolis: (track) => `${track} 수도`,
  metropolises: "수도",
  merchant: "상인",
};
