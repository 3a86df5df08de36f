/**
 * The small things that grow and stand on the land. All are lit from the upper left,
 * in tones of their own ground and with no outline, so that none competes with a piece.
 */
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

export const pine = motif((at) => [
  tone(
    "#4d8259",
    at(
      "m0-46q4 9 9 15l-4 1q4 7 9 11l-5 1q4 7 9 11q-8 3-15.5 3.5v5h-5v-5q-8-.5-15.5-3.5q5-4 9-11l-5-1q5-4 9-11l-4-1q5-6 9-15z",
    ),
  ),
  tone("#64996a", at("m-.5-42q-3 7-7 11l4 0q-3 8-8 12l5 0q-3 7-8 11l10 2l3-12l-2-2l3-10l-1-2z")),
]);

export const oak = motif((at) => [
  tone(
    "#5a8f5f",
    at("m-9-10c-11 1-13-12-7-15c-2-9 5-13 10-12c5-6 15-3 16 3c8 1 9 8 7 11c5 7-1 15-8 13l-7 3l1 7h-6l1-7z"),
  ),
  tone("#8ab880", at("m-14-24c-3-8 4-13 9-11c4-5 11-3 12 1c-1 5-5 6-8 5c0 6-8 9-13 5z")),
]);

export const grass = motif((at) => [line("#98bb69", 2.2, at("m-4 0l-2-5m6 5v-8m4 8l2-5"))]);

export const lamb = motif((at) => [
  line("#7f9660", 4, at("m-6 0v-7m13 7v-7")),
  tone(
    "#edf3d8",
    at("m-12-8c-7-3-5-12 1-12c1-6 9-6 12-3c5-4 12-1 12 3c7 2 6 11 0 12c-2 5-9 5-12 2c-4 3-11 3-13-2z"),
  ),
  tone("#6f8556", at("m-21-19h14l-3 3c0 10-9 11-9 1z")),
]);

export const wheat = motif((at) => [
  line("#c4a24a", 2, at("m0 0v-14m0 11q-1-5-5-7")),
  tone("#cba84d", at("m0-10c-6-3-5-13 0-19c5 6 6 16 0 19z")),
  line("#f3e3a4", 1.2, at("m-3-17l3 3l3-3m-5.5-5l2.5 3l2.5-3")),
]);

export const clayHill = motif((at) => [
  tone("#c98663", at("m-40 0c8-8 11-32 28-36c10-3 18-1 24 4c13 10 17 24 28 32q-40 9-80 0z")),
  tone("#bb7555", at("m8-33c16 8 20 24 30 32.5q-14 3-29 3.5c8-11 6-25-1-36z")),
  line("#e3b297", 1.6, at("m-22-23q19 6 39-1m-44 12q25 8 52 0")),
]);

export const bricks = motif((at) => [
  tone("#b96f51", at("m-18 0v-8h6v-8h6v-8h13v8h6v8h6v8z")),
  line("#e3b297", 1.6, at("m-12-8h25m-19-8h13m-6.5 0v8m-6 0v7m12-7v7")),
]);

const crag = "m-42 0l14-24l6-3l12-24l10-13l11 17l6 3l9 20l6 5l10 19q-42 9-84 0z";
const cragShade = "m0-63l10.5 16.5l6 3l9 20l6 5l9.5 18q-18 4-36 4l6-15l-9-12l4-14l-7-9z";

export const peak = motif((at) => [
  tone("#98a0ae", at(crag)),
  tone("#7f8899", at(cragShade)),
  tone("#d3d8e0", at("m0-63.5l-10 13l-6 12l7-3l3 7l5-6l5 3l6 3l2-6l7 3l-3-7l-5.5-3z")),
]);

export const rocks = motif((at) => [
  tone("#98a0ae", at("m-14 0l3-11l9-5l9 5l3 5l5 1l3 6q-16 3-32-1z")),
  tone("#8992a2", at("m-2-15l8.5 4.5l3 5l5 1l2.5 5l-17 1l2-8z")),
]);

export const goldCrag = motif((at) => [
  tone("#85766d", at(crag)),
  tone("#75675f", at(cragShade)),
  tone("#dfc372", at("m-4-54l-2 15l-11 11l1 11l-12 14l16-11l0-12l9-8l10 9l6 13l13 9l-10-12l-5-13l-12-11z")),
]);

export const nuggets = motif((at) => [
  tone("#e3c460", at("m-15 0l1-9l7-3l2-7l9-1l5 7l6 3l2 10q-16 4-32 0z")),
  tone("#f5e6ab", at("m-4-18l7-1l2 5l-9 2zm-9 9l6-2l2 4l-8 3z")),
  line("#b8983f", 1.4, at("m-7-12l5 5l-1 8m1-8l11-6m-4 3l4 10")),
]);

export const glint = motif((at) => [tone("#f5e6ab", at("m0-8q1 7 8 8q-7 1-8 8q-1-7-8-8q7-1 8-8z"))]);

export const dune = motif((at) => [
  tone("#e4d2a4", at("m-44 0c16-3 26-18 42-22c14 3 28 19 46 22q-44 7-88 0z")),
  tone("#d5bd88", at("m-2-22c14 3 28 19 46 22q-24 4-48 3.5c14-7-6-14 2-25.5z")),
]);

export const cactus = motif((at) => [
  line("#a5b184", 6.5, at("m0-2v-30m0 20q-10 0-10-6v-6m10 6q10 0 10-6v-5")),
]);

export const ripples = motif((at) => [line("#d5bd88", 1.8, at("m-12 0q6-4 12 0t12 0m-16 6q6-4 12 0"))]);

export const waves = motif((at) => [line("#d9f3ec55", 2, at("m-18 0q6 1 9-6q3 7 9 6q6 1 9-6q3 7 9 6"))]);

export const cloud = motif((at) => [
  tone("#fffdf6", at("m-24 0c-12 0-12-15-1-15c0-13 17-17 23-7c8-7 20-1 18 8c14-2 16 14 4 14z")),
  line("#d5c9ac", 1.6, at("m-25-15c7 0 9 7 4 8m19-15c4 6 0 11-4 9m-18 13h44")),
]);

/** Drawn in the sea's own inks, so that nobody takes it for a piece. */
export const serpent = svg`<g fill="#3a8498" stroke="#b5e0dc" stroke-width="2" opacity=".55">
  <path d="M-37-40l12-9v10l12-3-5 11 11 2-8 9 8 7-10 4M-2 2l-1-13 9 5 5-12 7 10 10-7 1 12 11-1-5 11" />
  <path d="M-46 26c2-16 16-28 10-42-6 5-16 7-27 4l13-6-19-3c4-10 14-11 20-17 22-12 38 8 32 30-3 12-10 22-10 34zM-8 26c-2-46 52-46 50 0H27c0-22-20-22-20 0zM52 26c2-12 10-18 9-30-8-3-10-10-9-17l12 8 10-10c4 9 1 16-5 20 2 12-1 20-3 29z" />
  <path fill="none" d="M-47-28h.1M-30-10l7 2M-31 0l7 3M-35 10l7 3M4 6l5 5M17-2v7M30 6l-5 5M-62 28q8 3 12-4 4 7 14 4t14-2q6 5 14 2t16 0 16-2q6 5 14 2t16 0 20-2M-36 39q8 3 12-3 4 6 12 3M20 40q8 3 12-3 4 6 12 3" /></g>`;
