import { unsafeCSS } from "lit";
import { playerPaint } from "../../art/palette.ts";
import controls from "./controls.css?inline";
import surfaces from "./surfaces.css?inline";
import text from "./text.css?inline";
import tokens from "./tokens.css?inline";

/** On a page's own paper, a name is drawn towards that page's ink. */
const nearInk = (color: string) => `color-mix(in srgb, ${color} 45%, var(--themed-ink, ${color}))`;

const playerTokens = Object.entries(playerPaint)
  .map(
    ([color, { main, mark, text }]) =>
      `[data-color="${color}"]{--player:${main};--on-player:${mark};--player-ink:${nearInk(text)}}`,
  )
  .join("");

/** The sea-chart look, shared by every component. */
export const theme = [tokens, playerTokens, text, controls, surfaces].map(unsafeCSS);
