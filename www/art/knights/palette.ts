import type { Commodity, Track } from "../../engine/index.ts";

/** Each track's colour: as a field, as a pale ground, and for words on paper. */
export const trackPaint: Record<Track, { main: string; light: string; text: string }> = {
  science: { main: "#2f7d4f", light: "#cfe8d2", text: "#1f5c38" },
  trade: { main: "#d9a514", light: "#f9e9b4", text: "#6f5200" },
  politics: { main: "#35609f", light: "#d0def3", text: "#274a7d" },
};

/** Darker than any resource's, so that the two sorts of card part at a glance. */
export const commodityGround: Record<Commodity, string> = {
  paper: "#1f5c38",
  cloth: "#8a6a10",
  coin: "#274a7d",
};
