/**
 * The small things that grow and stand on the land. All are lit from the upper left,
 * in tones of their own ground and with no outline, so that none competes with a piece.
 */
import { type Drawing, layers, line, tone } from "./picture.ts";

export type Spot = [x: number, y: number, scale?: number];

/** Repeats a path of relative commands, without arcs, at several spots. */
type Stamp = (d: string) => string;

/** Copies share their elements, so a row of trees costs no more nodes than one tree. They must not overlap. */
export type Motif = (...spots: Spot[]) => Drawing;

const scaled = (d: string, scale: number) =>
  d.replace(/-?\d*\.?\d+/g, (number) => ` ${Math.round(Number(number) * scale * 100) / 100}`);

export const motif =
  (draw: (stamp: Stamp) => Drawing[]): Motif =>
  (...spots) =>
    layers(...draw((d) => spots.map(([x, y, scale = 1]) => `M${x} ${y}${scaled(d, scale)}`).join("")));

/** The shadow of something so wide, which falls to the right. */
const shadow = (at: Stamp, width: number): Drawing => {
  const depth = Math.min(9, width / 4);
  const half = (way: number) => `c0 ${-depth * way} ${width * way} ${-depth * way} ${width * way} 0`;
  return tone("#2a241429", at(`m${-width * 0.36} 0${half(1)}${half(-1)}z`));
};

const pineBoughs =
  "m0-46q4 9 9 15l-4 1q4 7 9 11l-5 1q4 7 9 11q-8 3-15.5 3.5v5h-5v-5q-8-.5-15.5-3.5q5-4 9-11l-5-1q5-4 9-11l-4-1q5-6 9-15z";

export const pine = motif((at) => [
  shadow(at, 36),
  tone("#356f4b", at(pineBoughs)),
  tone("#539460", at("m-.5-43q-3 7-7 12l4 0q-3 8-9 12l5 0q-3 7-8 11.5l12 2.5l4-13l-2-2l3-10l-1-2z")),
]);

/** Pines in the distance. */
export const farPine = motif((at) => [tone("#5a9863", at(pineBoughs))]);

export const oak = motif((at) => [
  shadow(at, 34),
  tone(
    "#46854c",
    at("m-9-10c-11 1-13-12-7-15c-2-9 5-13 10-12c5-6 15-3 16 3c8 1 9 8 7 11c5 7-1 15-8 13l-7 3l1 7h-6l1-7z"),
  ),
  tone(
    "#8cc06e",
    at("m-14-24c-3-8 4-13 9-11c4-5 11-3 12 1c-1 5-5 6-8 5c0 6-8 9-13 5zm14 3c1-5 8-6 11-3c-1 5-7 6-11 3z"),
  ),
]);

export const grass = motif((at) => [line("#82ae54", 2.2, at("m-4 0l-2-5m6 5v-8m4 8l2-5"))]);

export const flowers = motif((at) => [line("#fbfbe4", 3.4, at("m0 0h.1m8 4h.1m-13 3h.1"))]);

export const lamb = motif((at) => [
  shadow(at, 34),
  line("#66704c", 4, at("m-6-1v-7m13 7v-7")),
  tone(
    "#fbfaec",
    at("m-12-8c-7-3-5-12 1-12c1-6 9-6 12-3c5-4 12-1 12 3c7 2 6 11 0 12c-2 5-9 5-12 2c-4 3-11 3-13-2z"),
  ),
  tone("#dadfc2", at("m17.5-15c1 3-1 6.5-4.5 7c-2 5-9 5-12 2c-4 3-11 3-13-2c9 3 23 1 29.5-7z")),
  tone("#5c6248", at("m-21-19h14l-3 3c0 10-9 11-9 1z")),
]);

export const wheat = motif((at) => [
  line("#b08a35", 2, at("m0 0v-14m0 11q-1-5-5-7m5-17v-6m-2 8l-3-6m7 6l3-6")),
  tone("#c4973a", at("m0-10c-6.5-3-5.5-13 0-19c5.5 6 6.5 16 0 19z")),
  line("#fbeeb4", 1.3, at("m-3.5-17l3.5 3l3.5-3m-6.5-5l3 3l3-3")),
]);

export const haystack = motif((at) => [
  shadow(at, 30),
  tone("#dcb755", at("m-13 0c-1-14 5-23 13-26c8 3 14 12 13 26q-13 4-26 0z")),
  tone("#c4973a", at("m0-26c8 3 14 12 13 26q-5 1.5-10 2c4-9 2-20-3-28z")),
]);

export const clayHill = motif((at) => [
  shadow(at, 76),
  tone("#cb7a52", at("m-40 0c8-8 11-32 28-36c10-3 18-1 24 4c13 10 17 24 28 32q-40 9-80 0z")),
  tone("#ad5f3f", at("m8-34.5c16 8 20 26 32 34.5q-14 3-31 4.3c8-11 6-27-1-38.8z")),
  line("#efbb98", 1.6, at("m-22-23q19 6 39-1m-44 12q25 8 52 0")),
]);

export const bricks = motif((at) => [
  shadow(at, 40),
  tone("#a94f34", at("m-18 0v-8h6v-8h6v-8h13v8h6v8h6v8z")),
  line("#f0c2a2", 1.5, at("m-12-8h25m-19-8h13m-6.5 0v8m-6 0v7m12-7v7")),
]);

const crag = "m-42 0l14-24l6-3l12-24l10-13l11 17l6 3l9 20l6 5l10 19q-42 9-84 0z";
const cragShade = "m0-64l11 17l6 3l9 20l6 5l10 19q-18 4-36.5 4.4l6-15l-9-12l4-14l-7-9z";

export const peak = motif((at) => [
  shadow(at, 80),
  tone("#8b95a9", at(crag)),
  tone("#667189", at(`${cragShade}m-17 38l-2 13l-8 12l13-9z`)),
  tone("#f6f8fb", at("m0-64l-10 13l-6 12l7-3l3 7l5-6l5 3l6 3l2-6l7 3l-2-6l-6-3z")),
  tone("#c5cfe0", at("m0-64l11 17l6 3l2 6l-7-3l-2 6l-5-2.5l-5-8z")),
]);

export const rocks = motif((at) => [
  shadow(at, 32),
  tone("#b4bcca", at("m-14 0l3-11l9-5l9 5l3 5l5 1l3 6q-16 3-32-1z")),
  tone("#757f94", at("m-2-16l9 5l3 5l5 1l3 6l-18 1l2-8z")),
]);

export const goldCrag = motif((at) => [
  tone("#946219", at(crag)),
  tone("#774a12", at(cragShade)),
  tone("#ffe68a", at("m-4-54l-2 15l-11 11l1 11l-12 14l16-11l0-12l9-8l10 9l6 13l13 9l-10-12l-5-13l-12-11z")),
]);

const heap = "m-15 0l1-9l7-3l2-7l9-1l5 7l6 3l2 10q-16 4-32 0z";

export const nuggets = motif((at) => [
  line("#85560c", 3.6, at(heap)),
  tone("#fbdb63", at(heap)),
  tone("#fffae0", at("m-4-18l7-1l2 5l-9 2zm-9 9l6-2l2 4l-8 3zm19 1l6-2l2 3l-7 2z")),
  line("#b07d14", 1.4, at("m-7-12l5 5l-1 8m1-8l11-6m-4 3l4 10")),
]);

export const glint = motif((at) => [tone("#fffbe6", at("m0-9q1 8 8 9q-7 1-8 9q-1-8-8-9q7-1 8-9z"))]);

export const dune = motif((at) => [
  tone("#e6cf98", at("m-44 0c16-3 26-18 42-22c14 3 28 19 46 22q-44 7-88 0z")),
  tone("#cfb277", at("m-2-22c14 3 28 19 46 22q-24 4-48 3.5c14-7-6-14 2-25.5z")),
]);

export const cactus = motif((at) => [
  line("#8ea56e", 6.5, at("m0-2v-30m0 20q-10 0-10-6v-6m10 6q10 0 10-6v-5")),
]);

export const ripples = motif((at) => [line("#d5bd88", 1.8, at("m-12 0q6-4 12 0t12 0m-16 6q6-4 12 0"))]);

export const cloud = motif((at) => [
  tone("#fffdf6", at("m-24 0c-12 0-12-15-1-15c0-13 17-17 23-7c8-7 20-1 18 8c14-2 16 14 4 14z")),
  line("#d5c9ac", 1.6, at("m-25-15c7 0 9 7 4 8m19-15c4 6 0 11-4 9m-18 13h44")),
]);
