import { css, unsafeCSS } from "lit";
import { playerPaint } from "./art/palette.ts";

const playerTokens = Object.entries(playerPaint)
  .map(
    ([color, { main, mark, text }]) =>
      `[data-color="${color}"]{--player:${main};--on-player:${mark};--player-ink:${text}}`,
  )
  .join("");

/** The `--hexshore-*` properties are public: a host page may set them. The short names are ours. */
const tokens = css`
  :host {
    --paper: var(--hexshore-paper, #f5ebd3);
    --ink: var(--hexshore-ink, #2e2219);
    --accent: var(--hexshore-accent, #17607a);
    --night: var(--hexshore-backdrop, #12333f);
    --font: var(--hexshore-font, -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Noto Sans", "Liberation Sans", sans-serif);
    --font-display: var(--hexshore-font, "Iowan Old Style", "Palatino Linotype", Palatino, P052, Georgia, serif);
    --paper-light: color-mix(in srgb, var(--paper) 45%, white);
    --paper-dark: color-mix(in srgb, var(--paper) 84%, #a97c36);
    --ink-soft: color-mix(in srgb, var(--ink) 76%, var(--paper));
    --line: color-mix(in srgb, var(--paper) 55%, #7d5a26);
    --on-night: #f5ebd3;
    --sea: #33879b;
    --gold: #f3c34a;
    --danger: #a5281c;
    --good: #28642f;
    --radius: 10px;
    --shadow: 0 1px 2px #0a1d2455, 0 5px 14px #0a1d2440;
    font-family: var(--font);
    color: var(--ink);
    -webkit-tap-highlight-color: transparent;
  }
  ${unsafeCSS(playerTokens)}
`;

const text = css`
  *, ::before, ::after { box-sizing: border-box; }
  [hidden] { display: none !important; }
  :lang(ko) { word-break: keep-all; }
  h1, h2, h3 { margin: 0; font-family: var(--font-display); font-weight: 700; line-height: 1.2; }
  a { color: var(--accent); }
  table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
  :focus-visible { outline: 3px solid var(--ink); outline-offset: 1px; box-shadow: 0 0 0 6px var(--gold); }
  [tabindex="-1"]:focus-visible { outline: none; box-shadow: none; }
  :where(.art) { flex: none; width: auto; height: 1.5em; vertical-align: middle; overflow: visible; }
  .muted { color: var(--ink-soft); }
  .badge {
    display: inline-grid;
    place-items: center;
    min-width: 1.6em;
    height: 1.6em;
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--ink);
    color: var(--paper-light);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

// Wrapped in :where(), so that any rule of a component outranks these.
const controls = css`
  :where(button) {
    --face: var(--paper-light);
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-width: 44px;
    min-height: 44px;
    padding: 0.3em 0.9em;
    border: 1.5px solid color-mix(in srgb, var(--face) 35%, var(--ink));
    border-radius: var(--radius);
    background: var(--face);
    box-shadow: inset 0 1px 0 #fff6, inset 0 -3px 0 #3a24102b;
    color: var(--ink);
    font: inherit;
    font-weight: 600;
    line-height: 1.15;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  :where(button.primary) { --face: var(--gold); font-weight: 700; }
  :where(button.danger) { --face: var(--danger); color: white; }
  :where(button.quiet) { border-color: transparent; background: none; box-shadow: none; color: inherit; }
  :where(button.round) { padding: 0; border-radius: 50%; }
  :where(button:is([aria-pressed="true"], [aria-selected="true"], [aria-checked="true"])) {
    --face: var(--accent);
    background: var(--face);
    box-shadow: inset 0 2px 3px #0005;
    color: white;
  }
  :where(button:active) { box-shadow: inset 0 2px 4px #0004; }
  :where(button:is(:disabled, [aria-disabled="true"])) { box-shadow: none; opacity: 0.55; cursor: default; }
  @media (hover: hover) {
    :where(button:hover:not(:disabled, [aria-disabled="true"])) {
      background-image: linear-gradient(#ffffff30, #ffffff14);
      border-color: var(--ink);
    }
  }
  :where(input, select, textarea) { accent-color: var(--accent); font: inherit; }
  :where(input:not([type="checkbox"], [type="radio"], [type="range"]), select, textarea) {
    min-width: 0;
    min-height: 44px;
    padding: 0.3em 0.6em;
    border: 1.5px solid var(--line);
    border-radius: 8px;
    background: var(--paper-light);
    color: var(--ink);
  }
  :where(input[type="checkbox"], input[type="radio"]) { flex: none; width: 22px; height: 22px; }
  :where(fieldset) { min-width: 0; margin: 0; padding: 0; border: 0; }
  :where(legend) { padding: 0; font-weight: 600; }
`;

const surfaces = css`
  :where(.panel, dialog) {
    padding: 12px;
    border: 1px solid #4a3418;
    border-radius: var(--radius);
    background: var(--paper);
    /* The inner rule is a chart's neatline; the glow is the paper's age. */
    box-shadow:
      inset 0 0 0 3px var(--paper),
      inset 0 0 0 4px color-mix(in srgb, var(--line) 60%, transparent),
      inset 0 0 28px #b98a3a2e,
      var(--shadow);
    color: var(--ink);
  }
  :where(dialog) { padding: 20px; }
  dialog::backdrop { background: #0a1d2499; }
`;

/** The sea-chart look, shared by every component. */
export const theme = [tokens, text, controls, surfaces];
