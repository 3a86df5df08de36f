import { count } from "../plural.ts";

export const placedHarbors = {
  name: "Players place harbors",
  summary: "They take turns at it before the game begins.",
  redealRule: "Until a harbor is placed, the map can be dealt again or rearranged if everyone agrees.",
  placingRule: "The players take turns placing the harbors, before any settlement.",
  left: (n: number) => `${count(n, "harbor")} to place`,
  agreeOnMap: "Keep this map, or change it",
  redeal: "Deal again",
  rearrange: "Rearrange",
  keepMap: "Keep this map",
  redealAsked: (who: string) => `${who} asked for a new map.`,
  redealt: "A new map was dealt.",
  refusals: {
    "redeal-closed": "The map is settled once a harbor is placed.",
  },
};
