import type { Color, Good, Terrain } from "../engine/index.ts";
import { commodityGround } from "./knights/palette.ts";

export const ink = "#2e2219";
export const cream = "#fdf6e3";
/** Beaches and the tracks between tiles: dark enough for a white road to stand out. */
export const sand = "#e0cb9a";
/** The pen of the middle depth: numbers, harbors and signs. Only pieces are drawn in `ink`. */
export const sepia = "#7d6747";
/** On the board this means "you can choose this", and nothing else. */
export const choiceGold = "#ffd633";
/** Hints and the lesson point in a colour that no player has. */
export const pointerPink = "#e0218a";

/** A player's colour in three tones, the colour of a mark on it, and one for words on paper. */
export type Paint = { main: string; light: string; dark: string; mark: string; text: string };

export const playerPaint: Record<Color, Paint> = {
  red: { main: "#d22f27", light: "#f4685a", dark: "#931a1b", mark: "#fff", text: "#a81f1a" },
  blue: { main: "#2557d0", light: "#6193f7", dark: "#183589", mark: "#fff", text: "#1c44a8" },
  white: { main: "#f7f4ec", light: "#fff", dark: "#b9bcc2", mark: ink, text: "#55524c" },
  orange: { main: "#fb8c14", light: "#ffbb5c", dark: "#c45c08", mark: ink, text: "#944400" },
  // Lighter than red and darker than blue, which they would otherwise match for a colour-blind player.
  green: { main: "#0acc92", light: "#7df0c4", dark: "#078a5f", mark: ink, text: "#03613f" },
  purple: { main: "#5e1a78", light: "#b06ad6", dark: "#3d0f52", mark: "#fff", text: "#5e1a78" },
};

/** Soft and fairly light, so that every player's paint, and the ink round it, stands out on each. */
export const ground: Record<Terrain, string> = {
  forest: "#6fa868",
  pasture: "#b3d67f",
  fields: "#f2dd8c",
  hills: "#de9b76",
  mountains: "#a6aebd",
  // Deeper than the straw of the fields, and than the yellow of a choice.
  gold: "#cf9a12",
  desert: "#f0e2bb",
  sea: "#5aa5b2",
  fog: "#f3ecda",
};

export type Land = Exclude<Terrain, "sea" | "fog">;

/** A ground's slopes towards the light and away from it, and the edge of its tile. */
export const relief: Record<Land, { light: string; shade: string; edge: string }> = {
  forest: { light: "#86b974", shade: "#5f9a5e", edge: "#4f8450" },
  pasture: { light: "#c8e394", shade: "#9fc96d", edge: "#86ad58" },
  fields: { light: "#f8eaab", shade: "#e8cd72", edge: "#cdb05a" },
  hills: { light: "#e9b18d", shade: "#d38a66", edge: "#b87352" },
  mountains: { light: "#bfc8d6", shade: "#959eaf", edge: "#7d8698" },
  gold: { light: "#deae26", shade: "#cf9a12", edge: "#9c6f0a" },
  desert: { light: "#f7edd0", shade: "#e8d5a5", edge: "#cdb783" },
};

export const resourceGround: Record<Good, string> = {
  lumber: "#4c8a47",
  wool: "#a5cb5f",
  grain: "#e3ab30",
  brick: "#e2935e",
  ore: "#8593a3",
  ...commodityGround,
};
