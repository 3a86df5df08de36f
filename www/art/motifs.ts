/** The small things that grow and stand on the land. All are lit from the upper left. */
import { svg } from "lit";
import { type Drawing, layers, line, tone } from "./picture.ts";

export type Spot = [x: number, y: number, scale?: number];

/** Repeats a path of relative commands, without arcs, at several spots. */
type Stamp = (d: string) => string;

/** Copies share their elements, so a row of trees costs no more nodes than one tree. They must not overlap. */
export type Motif = (...spots: Spot[]) => Drawing;

const scaled = (d: string, scale: number) =>
  d.replace(/-?\d*\.?\d+/g, (number) => ` ${Math.round(Number(number) * scale * 100) / 100}`);

const motif =
  (draw: (stamp: Stamp) => Drawing[]): Motif =>
  (...spots) =>
    layers(...draw((d) => spots.map(([x, y, scale = 1]) => `M${x} ${y}${scaled(d, scale)}`).join("")));

const edged = (fill: string, stroke: string, d: string) =>
  svg`<path fill=${fill} stroke=${stroke} stroke-width="1.5" d=${d} />`;

const shadow = (d: string) => tone("#1c140a30", d);
const pool = "m-11 0c0-6 30-6 30 0s-30 6-30 0z";

export const pine = motif((at) => [
  shadow(at(pool)),
  edged("#6b4226", "#2c2014", at("m-2.5 0v-9h5v9z")),
  edged(
    "#2f7444",
    "#173c28",
    at("m0-46q4 9 9 15l-4 1q4 7 9 11l-5 1q4 7 9 11q-18 7-36 0q5-4 9-11l-5-1q5-4 9-11l-4-1q5-6 9-15z"),
  ),
  tone("#66ac5c", at("m-.5-42q-3 7-7 11l4 0q-3 8-8 12l5 0q-3 7-8 11l10 2l3-12l-2-2l3-10l-1-2z")),
]);

export const oak = motif((at) => [
  shadow(at(pool)),
  edged("#6b4226", "#2c2014", at("m-3 0l1-13h4l1 13z")),
  edged(
    "#559a42",
    "#1f4626",
    at("m-9-10c-11 1-13-12-7-15c-2-9 5-13 10-12c5-6 15-3 16 3c8 1 9 8 7 11c5 7-1 15-8 13c-5 4-13 4-18 0z"),
  ),
  tone("#93c85e", at("m-14-24c-3-8 4-13 9-11c4-5 11-3 12 1c-1 5-5 6-8 5c0 6-8 9-13 5z")),
  tone("#357236", at("m16-22c5 7-1 13-7 11c-5 4-12 3-16 0c8 0 10-2 12-6c5 1 9-1 11-5z")),
]);

export const grass = motif((at) => [line("#6b9a3c", 1.6, at("m-4 0l-2-5m6 5v-8m4 8l2-5"))]);

export const flowers = motif((at) => [line("#fffbe6", 3, at("m0 0h.1m6 3h.1m-10 3h.1"))]);

export const fence = motif((at) => [
  line("#5d4024", 4.2, at("m-18 3v-13m12 11v-13m12 12v-13m12 16v-13m-39 3l15-2l12 1l15 3")),
  line("#e9cf9c", 1.8, at("m-18 3v-13m12 11v-13m12 12v-13m12 16v-13m-39 3l15-2l12 1l15 3")),
]);

export const wheat = motif((at) => [
  line("#8a5a10", 1.6, at("m0 0v-14m0 11q-1-5-5-7")),
  edged("#fff0a8", "#8a5a10", at("m0-10c-6-3-5-13 0-19c5 6 6 16 0 19z")),
  line("#c48f23", 1.1, at("m-3-17l3 3l3-3m-5.5-5l2.5 3l2.5-3")),
]);

export const haystack = motif((at) => [
  shadow(at(pool)),
  edged("#f9dc78", "#82560f", at("m-15 0c-1-14 7-25 15-28c8 3 16 14 15 28q-15 5-30 0z")),
  tone("#d9a232", at("m1-26c7 3 14 13 13 25l-10 2q4-14-3-27z")),
  line("#82560f", 1.3, at("m-11-15q11 4 22 0m-17 7l-1 6m7-5v6")),
]);

export const windmill = motif((at) => [
  shadow(at(pool)),
  edged("#fbf1d8", "#4a3018", at("m-11 0l4-27h14l4 27q-11 3-22 0z")),
  tone("#d5bf94", at("m2-26h4.5l3.5 25.5l-7 1z")),
  edged("#b8452f", "#4a3018", at("m-9-26q2-9 9-12q7 3 9 12zm6 27v-8q3-4 6 0v8z")),
  edged(
    "#fffaf0",
    "#4a3018",
    at("m0-28l-18-16l5-5l11 14zl16-18l5 5l-14 11zl18 16l-5 5l-11-14zl-16 18l-5-5l14-11z"),
  ),
]);

export const clayHill = motif((at) => [
  edged("#dd8a52", "#76301a", at("m-40 0c8-8 11-32 28-36c10-3 18-1 24 4c13 10 17 24 28 32q-40 9-80 0z")),
  tone("#f2b27a", at("m-30-14c4-10 9-19 19-21c6-2 12-1 16 0c-14 3-21 11-24 23z")),
  tone("#ab4f2b", at("m8-33c16 8 20 24 30 32.5q-14 3-29 3.5c8-11 6-25-1-36z")),
  line("#8d3b1f", 1.4, at("m-24-23q21 6 43-1m-48 12q27 8 56 0")),
  edged("#9aa94e", "#55571f", at("m-20-32c8-7 24-9 33 0q-4 4-8 1q-4 5-9 1q-5 4-9-1q-4 2-7-1z")),
]);

export const kiln = motif((at) => [
  shadow(at("m-18 0c0-8 48-8 48 0s-48 7-48 0z")),
  tone("#fff6e8d0", at("m0-41c-7-5-1-12 4-10c1-8 12-9 15-3c8-2 11 8 3 10c-6 4-14-2-22 3z")),
  edged("#9c3823", "#3d150b", at("m-20 0c0-16 7-24 14-28v-11h12v11c7 4 14 12 14 28q-20 5-40 0z")),
  tone("#c95a38", at("m-18-2c0-13 6-21 13-25v-11h4v12c-7 6-9 14-9 25z")),
  line("#f0c39a", 1.1, at("m-14-20h28m-32 9h36m-23-9v-7m11 7v9m-15 0v-9")),
  edged("#ffc340", "#4d1d10", at("m-6 2v-7c0-9 12-9 12 0v7z")),
]);

export const bricks = motif((at) => [
  shadow(at("m-16 1h36l6-6h-30z")),
  edged("#c2452a", "#4d1d10", at("m-18 0v-8h6v-8h6v-8h13v8h6v8h6v8z")),
  line("#f6cfa6", 1.3, at("m-12-8h25m-19-8h13m-6.5 0v8m-6 0v7m12-7v7")),
]);

const crag = "m-42 0l14-24l6-3l12-24l10-13l11 17l6 3l9 20l6 5l10 19q-42 9-84 0z";
const cragShade = "m0-63l10.5 16.5l6 3l9 20l6 5l9.5 18q-18 4-36 4l6-15l-9-12l4-14l-7-9z";

export const peak = motif((at) => [
  edged("#b4bcc6", "#353c4b", at(crag)),
  tone("#69748a", at(cragShade)),
  tone("#fff", at("m0-62.5l-9.5 12l-6 12l7-3l3 7l5-6l5 3l-5-10z")),
  tone("#c9d7e8", at("m0-62.5l10.5 16l6 3l3 8l-7-3l-2 6l-6-5l-5-10z")),
  line("#69748a", 1.4, at("m-21-25l3 9l-6 10m15-20l3 9l-4 8")),
]);

export const rocks = motif((at) => [
  edged("#b4bcc6", "#353c4b", at("m-14 0l3-11l9-5l9 5l3 5l5 1l3 6q-16 3-32-1z")),
  tone("#69748a", at("m-2-15l8.5 4.5l3 5l5 1l2.5 5l-17 1l2-8z")),
]);

export const goldCrag = motif((at) => [
  edged("#75666b", "#1d171b", at(crag)),
  tone("#3b3138", at(cragShade)),
  tone("#ffd23c", at("m-4-54l-2 15l-11 11l1 11l-12 14l16-11l0-12l9-8l10 9l6 13l13 9l-10-12l-5-13l-12-11z")),
]);

export const mine = motif((at) => [
  tone("#120d10", at("m-11 0v-20h22v20z")),
  edged("#c08a4c", "#1d171b", at("m-14 1v-20h-3v-6h34v6h-3v20h-5v-20h-18v20z")),
]);

export const nuggets = motif((at) => [
  edged("#ffcb2e", "#4a2c05", at("m-15 0l1-9l7-3l2-7l9-1l5 7l6 3l2 10q-16 4-32 0z")),
  tone("#fff3ad", at("m-4-18l7-1l2 5l-9 2zm-9 9l6-2l2 4l-8 3z")),
  line("#b97c0c", 1.3, at("m-7-12l5 5l-1 8m1-8l11-6m-4 3l4 10")),
]);

export const glint = motif((at) => [tone("#fff6c4", at("m0-8q1 7 8 8q-7 1-8 8q-1-7-8-8q7-1 8-8z"))]);

export const dune = motif((at) => [
  tone("#f9ecc4", at("m-44 0c16-3 26-18 42-22c14 3 28 19 46 22q-44 7-88 0z")),
  tone("#c99b55", at("m-2-22c14 3 28 19 46 22q-24 4-48 3.5c14-7-6-14 2-25.5z")),
  line("#946a2e", 1.4, at("m-44 0c16-3 26-18 42-22c14 3 28 19 46 22")),
]);

const cactusArms = "m0-2v-30m0 20q-10 0-10-6v-6m10 6q10 0 10-6v-5";
export const cactus = motif((at) => [
  shadow(at(pool)),
  line("#2c4a26", 8.5, at(cactusArms)),
  line("#6fa055", 5.5, at(cactusArms)),
]);

export const ripples = motif((at) => [line("#b98f4c", 1.4, at("m-12 0q6-4 12 0t12 0m-16 6q6-4 12 0"))]);

export const waves = motif((at) => [line("#d9f3ec70", 2, at("m-18 0q6 1 9-6q3 7 9 6q6 1 9-6q3 7 9 6"))]);

export const cloud = motif((at) => [
  edged("#fffdf6", "#b3a384", at("m-24 0c-12 0-12-15-1-15c0-13 17-17 23-7c8-7 20-1 18 8c14-2 16 14 4 14z")),
  line("#b3a384", 1.5, at("m-25-15c7 0 9 7 4 8m19-15c4 6 0 11-4 9")),
]);

export const lamb = motif((at) => [
  line("#463932", 7, at("m-7 0v-7m15 7v-7")),
  edged(
    "#fffdf5",
    "#463932",
    at("m-12-8c-7-3-5-12 1-12c1-6 9-6 12-3c5-4 12-1 12 3c7 2 6 11 0 12c-2 5-9 5-12 2c-4 3-11 3-13-2z"),
  ),
  tone("#463932", at("m-21-19h14l-3 3c0 10-9 11-9 1z")),
]);

export const scarecrow = motif((at) => [
  shadow(at(pool)),
  line("#5d4024", 3, at("m0 0v-26m-20 2h40")),
  edged("#4f86a8", "#2c2014", at("m-15-27h30v7h-8l2 12l-5-3l-4 4l-4-4l-5 3l2-12h-8z")),
  edged("#fbe3a6", "#2c2014", at("m-5-33c0 9 10 9 10 0z")),
  edged("#a5682c", "#2c2014", at("m-11-33l6-3l2-7h6l2 7l6 3z")),
]);

/** Drawn in the sea's own inks, so that nobody takes it for a piece. */
export const serpent = svg`<g fill="#2a758b" stroke="#b5e0dc" stroke-width="2" opacity=".75">
  <path d="M-37-40l12-9v10l12-3-5 11 11 2-8 9 8 7-10 4M-2 2l-1-13 9 5 5-12 7 10 10-7 1 12 11-1-5 11" />
  <path d="M-46 26c2-16 16-28 10-42-6 5-16 7-27 4l13-6-19-3c4-10 14-11 20-17 22-12 38 8 32 30-3 12-10 22-10 34zM-8 26c-2-46 52-46 50 0H27c0-22-20-22-20 0zM52 26c2-12 10-18 9-30-8-3-10-10-9-17l12 8 10-10c4 9 1 16-5 20 2 12-1 20-3 29z" />
  <path fill="none" d="M-47-28h.1M-30-10l7 2M-31 0l7 3M-35 10l7 3M4 6l5 5M17-2v7M30 6l-5 5M-62 28q8 3 12-4 4 7 14 4t14-2q6 5 14 2t16 0 16-2q6 5 14 2t16 0 20-2M-36 39q8 3 12-3 4 6 12 3M20 40q8 3 12-3 4 6 12 3" /></g>`;
