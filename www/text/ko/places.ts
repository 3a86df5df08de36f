import type { places as english } from "../en/places.ts";

export const places: typeof english = {
  hex: (yields, number) => `${yields} ${number} 타일`,
  bare: (terrain) => terrain,
  gold: "금광",
  corner: (numbers) => `${numbers} 자리`,
  cornerBy: (hex) => `${hex} 옆자리`,
  side: (first, second) => `${first}-${second} 사잇길`,
  sideBy: (hex) => `${hex} 옆길`,
  coast: (hex) => `${hex} 해안`,
  openSea: "먼바다",
  withHarbor: (place, harbor) => `${harbor}가 있는 ${place}`,
  worth: (place, pips) => `${place}, ${pips}`,
  pips: (count) => `확률 점 ${count}개`,
};
