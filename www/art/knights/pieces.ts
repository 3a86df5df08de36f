/** The expansion's pieces. Each stands about the origin, at the size of a settlement or a city. */
import type { TemplateResult } from "lit";
import type { Color, Track } from "../../engine/index.ts";
import { star } from "../markers.ts";
import { cream, ink, playerPaint } from "../palette.ts";
import { type Drawing, layers, line, oval, picture, put, rod, shape, tone } from "../picture.ts";
import { cutOut, mark, pieceDrawing } from "../pieces.ts";
import { trackPaint } from "./palette.ts";

const STEEL = { light: "#eef3f7", main: "#b9c4d0", dark: "#7e8b9d" };
const STONE = { light: "#e6dfcf", dark: "#a79d89" };

const SHIELD = "M0-19q13 5 27 3V9C27 23 13 33 0 37-13 33-27 23-27 9v-25q14 2 27-3z";

/** Drawn, because no font is heavy enough to read at eight pixels. */
const NUMERALS = [
  "M-5-9 2-14v28",
  "M-8-8c1-9 16-8 16 1C8 0-3 6-8 14H9",
  "M-8-10c4-7 15-5 15 2 0 5-4 7-9 7 7 0 10 3 10 7 0 9-13 10-17 3",
];

const buckler = (strength: number, color: Color, paint = playerPaint[color]): Drawing =>
  layers(
    cutOut(paint.main, SHIELD),
    tone(paint.dark, "M-27-16q9 1 18-1v50C-19 28-27 20-27 9z"),
    mark(color, -18, 2, 0.72),
    put(line(paint.mark, 7.5, NUMERALS[strength - 1] ?? ""), 7, 6),
  );

/** One feather for each point of strength. */
const plumes = (strength: number, color: Color): Drawing =>
  layers(
    Array.from({ length: strength }, (_, index) =>
      put(
        shape(playerPaint[color].light, "M0 0C-11-9-8-19 0-23 8-19 11-9 0 0z"),
        0,
        -36,
        1,
        (index - (strength - 1) / 2) * 52,
      ),
    ),
  );

const helm = layers(
  cutOut(STEEL.light, "M-20-10v-18c0-22 40-22 40 0v18z"),
  tone(STEEL.main, "M8-43q12 4 12 15v18H10q3-20-2-33z"),
  line(ink, 5, "M-12-28h24M0-28v9"),
);

const swordAtRest = layers(
  shape(STEEL.main, "M-22-5h56l10 5-10 5h-56z"),
  rod("#7a4a28", 4, "M-42 0h10"),
  rod(STEEL.dark, 3, "M-31-10v20"),
);

/** An active knight stands behind its shield, in a plumed helm. An inactive one has laid its shield on its sword. */
export const knightDrawing = (strength: number, active: boolean, color: Color): Drawing =>
  active
    ? put(layers(plumes(strength, color), helm, buckler(strength, color)), 0, 8)
    : put(layers(put(swordAtRest, 0, 10), buckler(strength, color)), 0, -6, 0.92, -9);

/** It stands before a city's foot. */
export const wallDrawing = (color: Color): Drawing =>
  layers(
    cutOut(STONE.light, "M-45 39V8h13v18h8v-7h11v7h9v-7H7v7h9v-7h11v7h7V8h13v31z"),
    tone(STONE.dark, "M41 8h6v31h-6zM-37 8h5v24h-5z"),
    tone(playerPaint[color].main, "M-45 32h92v7h-92z"),
  );

/** Each has a roof of its own shape: an observatory's dome, a counting house's gable and a crown. */
const roofs: Record<Track, string> = {
  science: "M-21-34c0-18 10-25 18-26v-7h6v7c8 1 18 8 18 26z",
  trade: "M-24-34 0-70l24 36z",
  politics: "M-19-34l-5-30 14 12L0-68l10 16 14-12-5 30z",
};

const tower = (track: Track): Drawing =>
  layers(
    cutOut(cream, "M-16 16v-52h32v52z"),
    tone(STONE.dark, "M9-34h7v50H9z"),
    tone(trackPaint[track].main, "M-8-10v-12a6 6 0 0 1 12 0v12z"),
    cutOut(trackPaint[track].main, roofs[track]),
    line(trackPaint[track].light, 3.5, "M-13-39h26"),
  );

export const cityDrawing = (color: Color, wall: boolean, metropolis?: Track): Drawing =>
  layers(
    metropolis && put(tower(metropolis), 24, 2),
    pieceDrawing("city", color),
    wall ? wallDrawing(color) : undefined,
  );

/** A city that counts as a settlement, because its owner had none left to put in its place. */
export const fallenCityDrawing = (color: Color): Drawing =>
  put(pieceDrawing("city", color), -6, 4, 0.82, 100);

/** A pedlar under a wide hat, with a pack in its owner's colour. */
export const merchantDrawing = (color?: Color): Drawing =>
  layers(
    cutOut("#b9467e", "M-22 30q1-26 11-38h20q10 12 11 38Q0 36-22 30z"),
    line("#f2c2d8", 3, "M-1-2v32"),
    cutOut("#f0c79a", oval(-1, -15, 11)),
    cutOut("#8c2f5e", "M-23-20l12-4q1-13 10-13t10 13l12 4q-22 5-44 0z"),
    tone(ink, oval(-5, -13, 1.8) + oval(3, -13, 1.8)),
    cutOut(color ? playerPaint[color].main : "#c79a5b", "M13-6h18l-4 7c17 9 15 31-5 31S0 10 17 1z"),
    color && mark(color, 22, 17, 0.95),
  );

/** A longship with a beast's head, under a striped sail. It sails to the right. */
export const barbarianDrawing: Drawing = layers(
  cutOut(cream, "M-25-36h46q7 19 0 38h-46q7-19 0-38z"),
  tone(
    "#a5281c",
    "M-25-36h10q7 19 0 38h-10q7-19 0-38zM-7-36H3q7 19 0 38H-7q7-19 0-38zM11-36h10q7 19 0 38H11q7-19 0-38z",
  ),
  line(ink, 4, "M-29-37h54M-2-37v-7M-2 3v8"),
  cutOut(
    "#96623a",
    "M-41-12q1 20 14 22h48q11-3 10-20-2-12 8-12l8 6-7 3C45 14 36 32 18 32h-40C-40 32-49 10-41-12z",
  ),
  [-22, -7, 8, 23].map((x, index) => shape(index % 2 ? "#a5281c" : cream, oval(x, 16, 6.5))),
);

export const defenderDrawing: Drawing = layers(
  cutOut("#17607a", SHIELD),
  put(line(cream, 2.4, SHIELD), 0, 1.5, 0.82),
  put(star, 0, 7, 0.85),
);

/** Hangs on the robber and the pirate until the barbarians have attacked. */
export const padlock: Drawing = layers(
  rod(STEEL.light, 4, "M-8-3v-7a8 8 0 0 1 16 0v7"),
  shape(STEEL.light, "M-14-4h28v22h-28z"),
  line(ink, 4, "M0 4v6"),
);

export const knightIcon = (strength: number, active: boolean, color: Color): TemplateResult =>
  picture(
    `${color} knight ${strength} ${active}`,
    () => put(knightDrawing(strength, active, color), 0, active ? 2 : -2),
    active ? 80 : 88,
    active ? 108 : 80,
  );

export const wallIcon = (color: Color): TemplateResult =>
  picture(`${color} wall`, () => put(cityDrawing(color, true), -2, 1), 104, 94);

export const metropolisIcon = (track: Track, color: Color): TemplateResult =>
  picture(`${color} metropolis ${track}`, () => put(cityDrawing(color, false, track), -8, 20), 96, 106);

const flame = layers(
  shape("#e8491d", "M0 22C-26 20-27-4-15-17q1 9 6 11C-12-22-2-33 6-38 3-24 23-18 23 1 23 14 12 22 0 22z"),
  tone("#ffd98a", "M0 19C-12 18-13 6-5-1q1 5 4 5-1-9 5-14C5-2 13 1 13 9 12 15 7 19 0 19z"),
);

/** A city that the barbarians take. */
export const burningCityIcon = (color: Color): TemplateResult =>
  picture(
    `${color} burning city`,
    () => put(layers(put(flame, 16, -14, 1.15), pieceDrawing("city", color)), -3, 14),
    86,
    92,
  );

export const merchantIcon = (color?: Color): TemplateResult =>
  picture(`${color} merchant`, () => put(merchantDrawing(color), -8, 1), 82);

export const barbarianIcon = (): TemplateResult =>
  picture("barbarians", () => put(barbarianDrawing, -1, 4), 104, 90);

export const defenderIcon = (): TemplateResult =>
  picture("defender", () => put(defenderDrawing, -1, -10), 70);

/** A helm alone stands for the active knights together, whatever their strengths. */
export const guardIcon = (color: Color = "white"): TemplateResult =>
  picture(`${color} guard`, () => put(layers(plumes(3, color), helm), 0, 34), 60, 64);
