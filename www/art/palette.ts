import type { Color, Resource, Terrain } from "../engine/index.ts";

export const ink = "#2e2219";
export const cream = "#fdf6e3";
export const sand = "#f2e3b6";

/** A player's colour in three tones, the colour of a mark on it, and one for words on paper. */
export type Paint = { main: string; light: string; dark: string; mark: string; text: string };

export const playerPaint: Record<Color, Paint> = {
  red: { main: "#d22f27", light: "#f4685a", dark: "#931a1b", mark: "#fff", text: "#a81f1a" },
  blue: { main: "#2557d0", light: "#6193f7", dark: "#183589", mark: "#fff", text: "#1c44a8" },
  white: { main: "#f7f4ec", light: "#fff", dark: "#b9bcc2", mark: ink, text: "#55524c" },
  orange: { main: "#fb8c14", light: "#ffbb5c", dark: "#c45c08", mark: ink, text: "#944400" },
};

export const ground: Record<Terrain, string> = {
  forest: "#4c8a47",
  pasture: "#a5cb5f",
  fields: "#f3cf62",
  hills: "#d3814f",
  mountains: "#9ba3ab",
  gold: "#54484d",
  desert: "#eed394",
  sea: "#4399aa",
  fog: "#f3ecda",
};

export const resourceGround: Record<Resource, string> = {
  lumber: ground.forest,
  wool: ground.pasture,
  grain: "#e3ab30",
  brick: "#e2935e",
  ore: "#8593a3",
};
