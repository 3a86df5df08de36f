import type { places as english } from "../en/places.ts";

export const places: typeof english = {
  hex: (yields, number) => `${number} 號${yields}`,
  bare: (terrain) => terrain,
  gold: "金礦",
  corner: (numbers) => `${numbers} 路口`,
  cornerBy: (hex) => `${hex}旁的路口`,
  side: (first, second) => `${first} 和 ${second} 之間`,
  sideBy: (hex) => `${hex}旁`,
  coast: (hex) => `${hex}的海岸`,
  openSea: "外海",
  withHarbor: (place, harbor) => `${place}（${harbor}）`,
  worth: (place, pips) => `${place}，${pips}`,
  pips: (count) => `${count} 個機率點`,
};
