import type { HarborKind } from "../engine/index.ts";
import { cream, ink, resourceGround } from "./palette.ts";
import {
  type Drawing,
  figures,
  layers,
  line,
  oval,
  plate,
  put,
  rod,
  shape,
  softly,
  tone,
} from "./picture.ts";
import { cutOut } from "./pieces.ts";
import { resourceDrawing } from "./resources.ts";

const starPath = "M0-20 6-7l14 1.5L9.5 4l3 14L0 11l-12.5 7 3-14L-20-5.5-6-7z";
export const star = shape("#f8cf55", starPath);

export const robber = layers(
  cutOut(
    "#37333f",
    "M2-47c11 6 19 16 18 29 14-7 26 6 23 19-2 9-9 13-17 12l4 23Q0 44-28 36c0-20 3-34 11-45-9-16 3-31 19-38z",
  ),
  shape("#c79a5b", "M18-14c12-12 28 0 25 15-3 13-22 16-26 3z"),
  line("#8c6232", 2.2, "M25-8q9 3 10 13"),
  tone("#5b5668", "M0-44c-14 8-23 20-14 35-8 11-11 25-11 43l8 2c0-17 2-30 8-42-9-13-3-27 9-38z"),
  shape("#f0c79a", "M-12-19c1-9 7-14 13-14s12 6 12 15c-1 9-7 12-12 12s-12-4-13-13z"),
  tone("#17141c", "M-13-24h27v10q-8 2-13-2-6 4-14 2z"),
  tone("#fff", oval(-5, -19.5, 2.8, 2) + oval(7, -19.5, 2.8, 2)),
  line("#17141c", 2.5, "M-12-4Q2 4 19-8M3 3q-3 17 1 35"),
);

export const skull = layers(
  line(cream, 3.4, "M-13 4l26 11M13 4l-26 11"),
  tone(cream, "M-9-5c0-13 18-13 18 0 0 4-2 5-4 6v5H-5V1c-2-1-4-2-4-6z"),
  tone("#17141c", oval(-3.8, -5, 2.6) + oval(3.8, -5, 2.6)),
);

export const pirate = layers(
  cutOut(
    "#26232c",
    "M-44 2h17q7-20 1-41h24v-14l22 4-17 6v4h22q9 20 3 43l22-9-12 16Q33 34 18 35h-43Q-40 26-44 2z",
  ),
  tone("#474252", "M-23-37h7q6 20-1 41h-8q7-20 2-41z"),
  shape("#c9332a", "M-2-53l22 4-22 8z"),
  shape("#563524", "M-44 2h17l3 8h50l24-15-12 16Q33 34 18 35h-43Q-40 26-44 2z"),
  line("#c9332a", 3.5, "M-35 17h66"),
  tone("#f3c34a", oval(-17, 26, 2.6) + oval(-3, 26, 2.6) + oval(11, 26, 2.6)),
  put(skull, 4, -17, 1.1),
);

/** Plum, which is redder and lighter than the purple player, and is not the gold of a choice. */
const PLUM = "#8a3a72";

export const chip = layers(
  shape("#5d2450", oval(0, 5, 25)),
  shape(PLUM, oval(0, 0, 25)),
  line("#d9a9cb", 1.6, oval(0, 0, 20)),
  put(tone(cream, starPath), 0, 0, 0.75),
);

/** A number of Catan chips as one small chip, to pin on what they lie under. */
export const chipCount = (count: number): Drawing =>
  layers(shape(PLUM, oval(0, 0, 14)), figures(count, 23, 8, cream));

export const helmet = layers(
  shape("#d22f27", "M-2-26C-4-50 28-52 38-30c2 9-1 16 4 24-14 0-19-12-20-20z"),
  shape("#b9c4d0", "M-26-2c0-38 50-38 50 0v22l8 14Q0 46-30 34l7-12z"),
  tone("#7e8b9d", "M8-28c10 4 14.5 14 14.5 26v22l7 13q-10 4-21 5 7-34-.5-66z"),
  shape("#e4ebf1", "M-34-8q28-7 50 2 3 20-36 30-12-12-14-32z"),
  line(ink, 4, "M-27-1q16-3 30 0"),
  line(ink, 2.4, "M-20 8v7M-12 7v7M-4 7v4"),
  shape("#f3c34a", oval(15, -3, 4.5)),
);

export const longRoute = layers(
  rod("#d9b06c", 15, "M-34 34C30 34 34 6 0 2s-30-26 22-28"),
  line(cream, 2.5, "M-32 34h8M-12 32l8-1M8 27l6-4M10 5 2 2M-10 0l-7-3M-16-17l7-4M3-24l8-1"),
  line(ink, 4, "M26-24v-24"),
  shape("#d22f27", "M26-48l21 7-21 8z"),
);

const sword = layers(
  shape("#e4ebf1", "M-5 22v-64l5-10 5 10v64z"),
  rod("#7a4a28", 4, "M0 26v18"),
  rod("#f3c34a", 3, "M-13 24h26"),
);

export const army = layers(
  put(sword, 0, 0, 1.1, 42),
  put(sword, 0, 0, 1.1, -42),
  shape("#d22f27", "M0-25q11 6 22 5V2C22 16 10 25 0 29-10 25-22 16-22 2v-22q11 1 22-5z"),
  put(star, 0, 1, 0.7),
);

/** How many of the 36 rolls give a total. */
export const pipsOf = (total: number): number => 6 - Math.abs(7 - total);

/** A disc of card, thick enough to show its edge and to cast a shadow. */
const counter = (radius: number): Drawing =>
  layers(
    tone("#2a241433", oval(2, 5, radius + 1)),
    tone("#c2a873", oval(0, 2.5, radius)),
    tone(cream, oval(0, 0, radius)),
  );

export function numberToken(total: number): Drawing {
  const pips = pipsOf(total);
  const color = pips === 5 ? "#b3261c" : "#453524";
  const dots = Array.from({ length: pips }, (_, i) => oval((i - (pips - 1) / 2) * 7.4, 17, 2.7));
  return layers(counter(32), figures(total, 36 + pips * 2, 9, color), tone(color, dots.join("")));
}

const HARBOR_BLUE = "#1f647c";

export const harborSign = (kind: HarborKind): Drawing =>
  kind === "any"
    ? layers(counter(28), line(HARBOR_BLUE, 2, oval(0, 0, 24.5)), figures("3:1", 28, 10, HARBOR_BLUE))
    : layers(
        put(counter(28), 0, -2),
        tone(`${resourceGround[kind]}99`, oval(0, -2, 25)),
        put(softly(resourceDrawing[kind]), 0, -9, 0.48),
        put(layers(tone(cream, plate(40, 21, 8)), figures("2:1", 22, 7.5, HARBOR_BLUE)), 0, 21),
      );
