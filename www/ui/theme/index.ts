import { unsafeCSS } from "lit";
import { playerPaint } from "../../art/palette.ts";
import controls from "./controls.css?inline";
import surfaces from "./surfaces.css?inline";
import text from "./text.css?inline";
import tokens from "./tokens.css?inline";

const playerTokens = Object.entries(playerPaint)
  .map(
    ([color, { main, mark, text }]) =>
      `[data-color="${color}"]{--player:${main};--on-player:${mark};--player-ink:${text}}`,
  )
  .join("");

/** The sea-chart look, shared by every component. */
export const theme = [tokens, playerTokens, text, controls, surfaces].map(unsafeCSS);
