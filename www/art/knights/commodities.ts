import type { Commodity } from "../../engine/index.ts";
import { type Drawing, layers, line, oval, plate, put, shape, tone } from "../picture.ts";
import { commodityGround, trackPaint } from "./palette.ts";

/** Parchment with a green seal, since a white sheet would be taken for wool. */
const paper = layers(
  shape("#c9a560", "M-30-40c-16 0-16 22 0 22h8v-22z"),
  shape("#f6e3ae", "M-30-40h52c8 0 11 6 11 14v56h-55v-56c0-8-2-14-8-14z"),
  tone("#e2c686", "M22-38.5c7 0 9.5 5 9.5 12.5v50H24z"),
  line("#7a5a2e", 3.5, "M-11-22h30M-11-10h30M-11 2h14"),
  shape("#fff3cf", "M-12 22h50c10 0 10 20-4 20h-48c-12 0-10-16-8-20 0 10 10 10 10 0z"),
  shape("#2f7d4f", "M14 14l-6 22 9-4 5 8 3-24z"),
  shape("#3f9d63", oval(22, 13, 12)),
  line("#bfe6c8", 2.4, oval(22, 13, 5.5)),
);

const cloth = layers(
  shape("#b23c78", "M-28-6h60q0 22 10 40-9 8-19 3-9 9-21 3-11 6-22-1-8-20-8-45z"),
  tone("#862a5b", "M-26.5 0h57l.5 9h-57zM18 9h5q1 16 5 28l-5-2q-5-12-5-26zM-3 9h4q0 16 3 30l-3-1Q-3 24-3 9z"),
  line("#f6c945", 4, "M-21 26q10 6 21 1 11 5 21-2 8 3 15-2"),
  shape("#d95c9a", "M-30-36h60c16 2 16 36 0 38h-60z"),
  tone("#f2a0c4", "M-22-31h51q6 1 8 8h-56z"),
  line("#f6c945", 4, "M20-34c11 5 11 29 0 34"),
  shape("#f7cfe1", oval(-30, -17, 12, 19)),
  line("#862a5b", 2.6, "M-30-17c4-4-2-9-5-2-2 9 7 13 10 4"),
);

const flatCoin = layers(
  shape("#c4861a", "M-24 0v10c0 13 48 13 48 0V0z"),
  line("#7d520b", 2, "M-14 10v6M-3 12v6M8 11v6"),
  shape("#ffd957", oval(0, 0, 24, 10)),
);

/** The blue tower is that of politics, and keeps the gold from being taken for grain. */
const coin = layers(
  [18, 5, -8, -21].map((y) => put(flatCoin, -19, y - 6)),
  shape("#c4861a", oval(18, 14, 27)),
  shape("#ffd957", oval(14, 13, 27)),
  tone("#35609f", oval(14, 13, 19)),
  tone("#fff3cf", "M4 2h5v4h3V2h4v4h3V2h5v8l-3 3v11H7V13l-3-3z"),
);

/** Each fits a square of 100. */
export const commodityDrawing: Record<Commodity, Drawing> = { paper, cloth, coin };

const lozenges = {
  paper: trackPaint.science.light,
  cloth: trackPaint.trade.light,
  coin: trackPaint.politics.light,
};

/** Dark to its edge, with a lozenge, where a resource has a pale border and a disc. */
export const commodityCard = (kind: Commodity): Drawing =>
  layers(
    shape(commodityGround[kind], plate(97, 137, 11)),
    tone("#00000026", "M-47 34q23-12 47-3t47-3v29q0 10-10 10h-74q-10 0-10-10z"),
    tone(lozenges[kind], "M0-59Q16-24 42 0 16 24 0 59-16 24-42 0-16-24 0-59z"),
    tone(lozenges[kind], oval(0, 0, 36)),
    line("#f6d77a", 3, plate(84, 124, 6)),
    put(commodityDrawing[kind], 0, -1, 0.8),
  );
