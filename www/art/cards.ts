import { isResource } from "../engine/cards.ts";
import type { Card, Good } from "../engine/index.ts";
import { commodityCard } from "./knights/commodities.ts";
import { helmet, star } from "./markers.ts";
import { cream, ink, resourceGround } from "./palette.ts";
import { type Drawing, layers, line, oval, plate, put, shape, tone, toward, xy } from "./picture.ts";
import { brick, resourceDrawing, sheaf } from "./resources.ts";

/** Path data for triangles that fan out from the origin, given as [degrees, length] of their other two corners. */
const fan = (turns: number[], ...corners: [number, number][]) =>
  turns
    .map(
      (turn) =>
        `M0 0L${corners.map(([degrees, length]) => xy(toward({ x: 0, y: 0 }, turn + degrees, length))).join(" ")}z`,
    )
    .join("");

const CARDINAL = [0, 90, 180, 270];
const DIAGONAL = [45, 135, 225, 315];

const rays = tone("#ffffff30", fan([...CARDINAL, ...DIAGONAL], [-11, 42], [11, 42]));

const card = (field: string, drawing: Drawing) =>
  layers(
    shape(cream, plate(97, 137, 11)),
    tone(field, plate(84, 124, 6)),
    tone("#00000022", "M-42 30q21-12 42-3t42-3v32q0 6-6 6h-72q-6 0-6-6z"),
    tone("#ffffff66", oval(0, 0, 39)),
    rays,
    line("#ffffff80", 1.5, plate(76, 116, 3)),
    put(drawing, 0, -3, 0.88),
  );

export function compassRose(light: string, dark: string): Drawing {
  const points = (turns: number[], length: number) =>
    layers(
      tone(light, fan(turns, [-45, length / 4], [0, length])),
      tone(dark, fan(turns, [45, length / 4], [0, length])),
    );
  return layers(
    line(light, 1.5, oval(0, 0, 30) + oval(0, 0, 34)),
    points(DIAGONAL, 31),
    points(CARDINAL, 46),
  );
}

const crown = layers(
  shape("#f6c945", "M-32 22-42-22l23 17L0-36 19-5l23-17-10 44z"),
  tone("#d39a25", "M2-29 18-2l21-15-8 38H8z"),
  shape("#f6c945", `M-33 20h66v13h-66z${oval(-42, -24, 5)}${oval(0, -38, 5)}${oval(42, -24, 5)}`),
  shape("#d22f27", "M0-6l7 10-7 10-7-10z"),
);

const paving = layers(
  shape("#d9b06c", "M-44 44C-34 10 6 4-8-14c-8-12 6-22 20-30h12C14-34 10-26 20-14 38 6 22 24 26 44z"),
  line(
    "#8c6232",
    2.4,
    "M-36 30h60M-22 14h48M-6-1h32M-9-16h27M-2-31h17M-12 30v14M8 30v14M-4 14v16M14 14v16M10-1v15M6-16v15",
  ),
  put(brick, -27, -8, 0.6),
);

const plenty = layers(
  put(sheaf, 12, -16, 0.75, 20),
  shape("#b9793a", "M-8-12C-20 0-34 0-38-18c-14 26 2 62 44 56l24-8z"),
  line("#7a4a28", 2.4, "M-19-3q-6 22 10 40M-30-4q-7 14 0 29"),
  put(shape("#5c3518", oval(0, 0, 15, 28)), 13, 10, 1, -35),
  shape("#a5cb5f", oval(13, 3, 11)),
  shape("#d22f27", oval(32, 15, 12)),
  shape("#fb9c24", oval(19, 28, 11)),
);

const cup = layers(
  line(ink, 9, "M-24-28c-26-4-22 30 4 30M24-28c26-4 22 30-4 30"),
  line("#f6c945", 4, "M-24-28c-26-4-22 30 4 30M24-28c26-4 22 30-4 30"),
  shape("#f6c945", "M-27-38h54C27-6 20 8 6 13v13l15 6v9h-42v-9l15-6V13C-20 8-27-6-27-38z"),
  tone("#d39a25", "M15-36h10C25-6 18 7 4 12c9-12 11-28 11-48z"),
  put(star, 0, -16, 0.6),
);

const faces: Record<Card, [field: string, drawing: Drawing]> = {
  knight: ["#7a58a8", helmet],
  "road-building": ["#3c8f82", paving],
  "year-of-plenty": ["#3c8f82", plenty],
  monopoly: ["#3c8f82", crown],
  "victory-point": ["#b8452f", cup],
};

export const cardMotif = (kind: Card): Drawing => faces[kind][1];

/** 100 by 140. `null` is the back. */
export function resourceCardDrawing(kind: Good | null): Drawing {
  if (!kind) return card("#1d6480", compassRose(cream, "#12333f"));
  return isResource(kind) ? card(resourceGround[kind], resourceDrawing[kind]) : commodityCard(kind);
}

export const developmentCardDrawing = (kind: Card | null): Drawing =>
  kind
    ? card(...faces[kind])
    : card(
        "#5b3f86",
        layers(
          shape("#f6c945", "M0-42l36 21v42L0 42l-36-21v-42z"),
          line("#5b3f86", 9, "M-12-11c0-18 26-17 25 0C12-2 0-2 0 8M0 23v.1"),
        ),
      );
