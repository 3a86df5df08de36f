import { svg } from "lit";
import type { Good } from "../engine/index.ts";
import { commodityDrawing } from "./knights/commodities.ts";
import { ink } from "./palette.ts";
import { type Drawing, layers, line, oval, put, shape, tone } from "./picture.ts";

const log = layers(
  shape("#8a5630", "M-9-13 27-33c13-4 23 15 13 24L8 14z"),
  line("#b57c48", 3, "M6-16l21-11M20-6l14-9"),
  shape("#f0cf94", oval(0, 0, 16)),
  line("#b9834a", 2.4, "M0 0c4-3-2-7-5-3-4 6 4 12 10 7 6-6 1-14-6-14"),
);

export const brick = layers(
  shape("#c8502f", "M-22-6l12-11h36V1L14 12h-36z"),
  tone("#ee8a5c", "M-19-7l10-8.5h32L13-7z"),
  tone("#93341f", "M14-6l10.5-9V0L14 10z"),
  line(ink, 1.6, "M-22-6h36l12-11M14-6v18"),
);

export const sheep = layers(
  line(ink, 6.5, "M-14 18v17M-3 20v13M16 20v15M26 16v16"),
  shape(
    "#fffdf5",
    "M-24-14c-1-13 14-18 21-11 6-9 20-8 24 1 12-3 21 8 16 17 10 6 6 20-4 22-1 11-15 14-22 8-7 7-19 6-23-2-13 2-20-10-15-18-6-5-4-14 3-17z",
  ),
  tone("#ddd6c4", "M39-3c5 7 0 16-8 16 0 11-13 13-20 7-7 7-18 6-22-2C8 20 30 12 39-3z"),
  line("#c4baa3", 2.4, "M0-10c3-5 10-4 11 1M14 3c4-4 10-2 10 3M-6 6c2-4 8-4 10 0"),
  shape("#463932", "M-38-16c-9-2-12 3-11 6l9 1c-4 12-1 20 6 20s13-9 12-20l9 1c1-5-4-9-11-8z"),
  shape("#fffdf5", "M-40-16c-3-7 4-10 7-8 5-5 15 1 11 8-5 4-13 4-18 0z"),
  tone("#fff", oval(-36, -5, 1.8) + oval(-27, -5, 1.8)),
);

const ear = layers(
  line("#5f3d0b", 8, "M0 16v-62"),
  line("#f0bb3e", 3.6, "M0 16v-62"),
  svg`<g stroke="#5f3d0b" stroke-width="2.2">
    ${shape("#ffeb9c", "M0-70c-8-6-6-15 0-22 6 7 8 16 0 22z")}
    ${[-62, -50, -38, -26].map((y) => shape("#ffd957", `M0 ${y}c-12 0-15-10-14-19 9 1 14 8 14 19 0-11 5-18 14-19 1 9-2 19-14 19z`))}</g>`,
);

export const sheaf = layers(
  put(ear, 0, 24, 0.76, -30),
  put(ear, 0, 24, 0.76, 30),
  put(ear, 0, 26, 0.8),
  shape("#b9462b", "M-9 16q9 3 18 0v9q-9 3-18 0z"),
);

const ore = layers(
  shape("#77869a", "M-36 22l3-31 19-24 27 3 19 25 1 27-32 9z"),
  tone("#c5d0dc", "M-31-8l18-23 25 2.5L1-9l-18 9z"),
  tone("#4b576b", "M1-9l12-19L30.5-4l1 25L4 29l5-20z"),
  line(ink, 1.6, "M-33-9l16 9L1-9l12-21M1-9 9 9 2 30M-17 0l-4 24"),
  shape("#77869a", "M14 34l4-18 15-6 12 12-2 13-15 4z"),
  tone("#c5d0dc", "M19.5 17 33 12l3 9-12 4z"),
  shape("#a3b0c0", "M-46 33l4-12 12-2 7 11-8 7z"),
  line("#fff", 2.5, "M-20-13l8-10"),
);

/** Each fits a square of 100. */
export const resourceDrawing: Record<Good, Drawing> = {
  lumber: layers(put(log, -29, 26), put(log, 4, 26), put(log, -12, -3)),
  brick: layers(put(brick, -22, 22), put(brick, 19, 22), put(brick, -2, 2), put(brick, 2, -18)),
  wool: put(sheep, 3, -2),
  grain: sheaf,
  ore,
  ...commodityDrawing,
};
