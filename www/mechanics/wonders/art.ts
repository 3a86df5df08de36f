import { svg } from "lit";
import { cream, ink } from "../../art/palette.ts";
import { type Drawing, figures, layers, line, oval, picture, shape, tone } from "../../art/picture.ts";
import type { Wonder } from "../../engine/index.ts";

const [light, stone, shade] = ["#f6e9c8", "#dcc595", "#a98d5f"];

const arch = (x: number, y: number, width: number, height: number) =>
  `M${x - width / 2} ${y}v${width / 2 - height}a1 1 0 0 1 ${width} 0V${y}z`;

const arches = (xs: number[], y: number, width: number, height: number) =>
  tone("#5c4630", xs.map((x) => arch(x, y, width, height)).join(""));

const tower = (x: number, y: number, height: number) =>
  layers(
    shape(light, `M${x - 11} ${y}v${-height}h6v5h3v-5h4v5h3v-5h6V${y}z`),
    arches([x], y - height + 21, 5, 10),
  );

const flags = (y: number, ...xs: number[]) =>
  shape("#d22f27", xs.map((x) => `M${x} ${y}v-16l12 4-12 5`).join(""));

/** Each wonder's four levels, from the ground up. */
const levels: Record<Wonder, Drawing[]> = {
  theater: [
    layers(shape(stone, "M-44 16h88v20q-44 12-88 0z"), arches([-32, -16, 0, 16, 32], 38, 9, 15)),
    layers(shape(light, "M-42-4h84v20q-42 6-84 0z"), arches([-32, -16, 0, 16, 32], 15, 8, 13)),
    layers(
      shape(stone, "M-40-18h80v14q-40 6-80 0z"),
      shape(shade, oval(0, -19, 40, 9)),
      tone("#b8452f", oval(0, -17, 24, 4.5)),
    ),
    flags(-25, -32, -4, 26),
  ],
  "great-bridge": [
    layers(tone("#4399aa", oval(0, 36, 48, 8)), shape(shade, "M-32 38V18h14v20zM18 38V18h14v20z")),
    shape(stone, "M-48 26V4q48-14 96 0v22q-6-18-16-4H18C14-2-14-2-18 22h-14q-10-14-16 4z"),
    layers(tower(-25, 6, 34), tower(25, 6, 34)),
    layers(line(ink, 2, "M-14-18Q0 0 14-18M-36-18-48 2M36-18 48 2"), flags(-28, -25, 25)),
  ],
  "great-wall": [
    layers(shape(shade, "M-48 40V22h96v18z"), line(ink, 1.4, "M-48 31h96M-30 22v9M30 22v9M-18 31v9M18 31v9")),
    layers(shape(stone, "M-48 22V0h8v6h8V0h8v6h8V0h8v6H8V0h8v6h8V0h8v6h8V0h8v22z"), arches([0], 40, 18, 27)),
    layers(tower(-34, 22, 42), tower(34, 22, 42)),
    layers(
      shape(light, "M-14 6v-26h28V6z"),
      shape("#b8452f", "M-23-18q12-4 15-16H8q3 12 15 16z"),
      arches([-6, 6], -2, 5, 11),
      flags(-34, 0),
    ),
  ],
  monument: [
    shape(shade, "M-38 42V32h9v-8h58v8h9v10z"),
    layers(shape(stone, "M-17 24V8h-4V2h42v6h-4v16z"), line(ink, 2, "M-8 13H8M-5 18H5")),
    layers(
      shape(light, "M-12 2l3-20-8 4-2-6 12-11H6l9-10 5 4-11 14 3 25z"),
      line(shade, 2, "M-2-20-4 0M4-16 5 0"),
    ),
    layers(shape(light, oval(-1, -37, 6.5)), shape("#f6c945", "M18-39c-9-3-3-10 1-14 1 5 8 10-1 14z")),
  ],
  cathedral: [
    layers(shape(stone, "M-36 42V18h72v24z"), arches([0], 42, 16, 20), arches([-25, 25], 36, 7, 12)),
    layers(
      shape(light, "M-16 18V-4L0-20 16-4v22z"),
      shape("#5a8fe0", oval(0, 3, 8)),
      line(light, 1.5, "M-6 3H6M0-3V9"),
    ),
    layers(shape(stone, "M-35 18v-34h19v34zM16 18v-34h19v34z"), arches([-25.5, 25.5], 8, 7, 17)),
    shape("#3f6f96", "M-37-16l11.5-32L-14-16zM14-16l11.5-32L37-16z"),
  ],
  lighthouse: [
    layers(tone("#4399aa", oval(0, 38, 46, 7)), shape(shade, "M-36 40l8-13 9 2 3-6h32l4 7 9-2 7 12z")),
    layers(shape(light, "M-16 26l3-22h26l3 22z"), arches([0], 26, 8, 14)),
    layers(shape("#b8452f", "M-13 4l1.5-11h23L13 4z"), shape(light, "M-11.5-7l1.5-11h20l1.5 11z")),
    layers(
      tone("#f8de9b", "M0-29-46-41v22zM0-29l46-12v22z"),
      shape("#f6c945", "M-7-22v-13H7v13z"),
      shape(shade, "M-15-17v-5h30v5z"),
      shape("#b8452f", "M-11-35 0-47l11 12z"),
    ),
  ],
  "great-library": [
    shape(shade, "M-47 42v-7h5v-7h84v7h5v7z"),
    layers(
      shape("#5c4630", "M-35 28V2h70v26z"),
      shape(light, [-38, -21, -4, 13, 30].map((x) => `M${x} 28V2h8v26z`).join("")),
    ),
    shape(stone, "M-43 2v-8L0-21 43-6v8z"),
    layers(
      shape("#3f6f96", "M-25-41v25H25v-25z"),
      shape(cream, "M0-40q-9-7-21-5v24q12-2 21 4 9-6 21-4v-24q-12-2-21 5v23"),
      line(shade, 1.6, "M-16-37l11 2M-16-30l11 2M16-37 5-35M16-30 5-28"),
    ),
  ],
};

/** The levels still to build show as a faint plan. */
export const wonderDrawing = (wonder: Wonder, built: number): Drawing =>
  svg`<g stroke-width="2.4">${levels[wonder].slice(0, built)}<g opacity=".38" stroke-dasharray="1 4">${levels[wonder].slice(built)}</g></g>`;

/** Without a name, one that stands for them all. */
export const wonderPicture = (wonder: Wonder = "cathedral", level = levels[wonder].length) =>
  picture(`${wonder} ${level}`, () => wonderDrawing(wonder, level));

const diamond = (fill: string, d: string) => layers(shape(fill, "M0-27 27 0 0 27-27 0z"), tone(cream, d));

/** Marks a corner where a building earns a wonder, in a colour that no player has. */
export function cornerSign(wonder: Wonder): Drawing {
  if (wonder === "great-bridge") return diamond("#1f647c", "M-15-3q15-9 30 0V8H8C8-4-8-4-8 8h-7z");
  if (wonder === "lighthouse")
    return diamond("#454b57", "M-7 14l3-17h8l3 17zM-4-5v-6l4-5 4 5v6zM-6-6l-10 5v-8zM6-6l10 5v-8z");
  return diamond("#7c4a24", "M-13 8V-9h6v5h4v-5h6v5h4v-5h6V8H3V2h-6v6z");
}

export const noStartSign = (): Drawing => layers(shape(cream, "M0-17 17 12h-34z"), figures("!", 22, 9));

export const cornerIcon = (wonder: Wonder) => picture(`${wonder} corner`, () => cornerSign(wonder), 60);

export const noStartIcon = () => picture("no start", noStartSign, 48);
