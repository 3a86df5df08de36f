import type { HarborKind } from "../engine.ts";
import { cream, ink, resourceGround } from "./palette.ts";
import { type Drawing, figures, layers, line, oval, plate, put, rod, shape, tone } from "./picture.ts";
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

export const chip = layers(
  shape("#a8721a", oval(0, 5, 25)),
  shape("#f6c945", oval(0, 0, 25)),
  tone("#c5322a", "M0-19l16.5 9.5v19L0 19l-16.5-9.5v-19z"),
  put(tone("#ffe9a0", starPath), 0, 0, 0.62),
);

export const cloth = layers(
  shape("#9a4fb0", "M-24-12h50c-3 14 8 22 4 40-9-5-14 4-25 0s-16 3-25-1c4-15-5-24-4-39z"),
  line("#f8cf55", 3, "M-17 19c9 3 13-3 22 0s15-4 23-1M-17 11c9 3 12-3 21 0s15-4 22-1"),
  shape("#bd7bd0", "M-26-27h50c10 0 10 22 0 22h-50z"),
  line("#e2b8ec", 3, "M-14-21h36"),
  shape("#6f3386", oval(-26, -16, 8, 11)),
  line("#e2b8ec", 2, "M-26-16c3-2 0-7-3-3-2 6 3 10 6 5"),
);

export const helmet = layers(
  shape("#d22f27", "M-2-26C-4-50 28-52 38-30c2 9-1 16 4 24-14 0-19-12-20-20z"),
  shape("#b9c4d0", "M-26-2c0-38 50-38 50 0v22l8 14Q0 46-30 34l7-12z"),
  tone("#7e8b9d", "M8-28c10 4 14.5 14 14.5 26v22l7 13q-10 4-21 5 7-34-.5-66z"),
  shape("#e4ebf1", "M-34-8q28-7 50 2 3 20-36 30-12-12-14-32z"),
  line(ink, 4, "M-27-1q16-3 30 0"),
  line(ink, 2.4, "M-20 8v7M-12 7v7M-4 7v4"),
  shape("#f3c34a", oval(15, -3, 4.5)),
);

const hut = layers(
  shape("#e9c88e", "M-17-2h34v18q-17 6-34 0z"),
  shape("#c99842", "M0-28Q10-10 24 0 0 9-24 0-10-10 0-28z"),
  tone("#efca72", "M-1-24Q-10-9-21-1l13 3z"),
  tone(ink, "M-5 19v-7a5 5 0 0 1 10 0v7z"),
);

export const village = layers(put(hut, -19, -4, 0.85), put(hut, 19, -4, 0.85), put(hut, 0, 6));

/** The pirates' keep, under the flag of the player who must take it. */
export const fortress = (flag: string): Drawing =>
  layers(
    cutOut("#625e6b", "M-35 26l2-44h7v6h6v-6h6v-14h7v6h5v-29l26 7-22 9v13h5v-6h7v14h6v6h6v-6h7l2 44z"),
    shape("#8b8794", "M-15 26l1-58h7v6H7v-6h7l1 58z"),
    shape(flag, "M-2-57l29 9-29 11z"),
    line(ink, 3, "M-2-57v30M-25 0v7M25 0v7"),
    tone(ink, "M-7 26v-8a7 7 0 0 1 14 0v8z"),
    put(skull, 0, -8, 0.8),
  );

/** Where one player may land: their flag on the beach. */
export const beachhead = (flag: string): Drawing =>
  layers(
    shape(cream, oval(0, 3, 17, 11)),
    line(flag, 4, oval(0, 3, 11, 6)),
    line(ink, 4, "M0 3v-42"),
    shape(flag, "M1-40h30l-7 11 7 11H1z"),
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

export function numberToken(total: number): Drawing {
  const pips = pipsOf(total);
  const color = pips === 5 ? "#bd1f17" : ink;
  const dots = Array.from({ length: pips }, (_, i) => oval((i - (pips - 1) / 2) * 7.4, 17, 2.7));
  return layers(
    tone("#20140840", oval(2, 4, 33)),
    tone(cream, oval(0, 0, 32)),
    line("#5b4428", 2, oval(0, 0, 32)),
    figures(total, 36 + pips * 2, 9, color),
    tone(color, dots.join("")),
  );
}

export const harborSign = (kind: HarborKind): Drawing =>
  kind === "any"
    ? layers(
        shape("#17607a", oval(0, 0, 29)),
        line(cream, 1.5, oval(0, 0, 25)),
        figures("3:1", 29, 10, cream),
      )
    : layers(
        shape(resourceGround[kind], oval(0, -2, 29)),
        tone("#ffffff70", oval(0, -2, 24)),
        put(resourceDrawing[kind], 0, -10, 0.52),
        put(
          layers(
            tone("#17607a", plate(42, 22, 8)),
            line(ink, 2, plate(42, 22, 8)),
            figures("2:1", 22, 7.5, cream),
          ),
          0,
          23,
        ),
      );

/** Marks a thing as a gift. */
export const bow = layers(
  shape("#e8483c", "M0 0-10 15l-6-5zM0 0l10 15 6-5zM0 0c-22-22-26 12 0 0 22-22 26 12 0 0z"),
  shape("#ff8d7a", oval(0, 0, 4)),
);
