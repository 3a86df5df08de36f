import type { Commodity } from "../../engine/index.ts";
import { type Drawing, layers, line, oval, put, shape, tone } from "../picture.ts";

const paper = layers(
  shape("#fff8e2", "M-26-36h54v62c0 8-4 12-10 12h-44z"),
  line("#8a7654", 3, "M-14-16h32M-14-5h32M-14 6h20"),
  shape("#ead9ae", "M-26-36c-14-2-16 16-2 16h2zM18 38h-48c-10 0-12-14-2-14h42c-4 6 0 14 8 14z"),
);

const cloth = layers(
  shape("#b9467e", "M-30-8h56l12 44-14-5-10 7-12-6-12 6-10-6z"),
  line("#f6c945", 3.5, "M-20 22h50"),
  shape("#d9649b", "M-30-32h58c16 2 16 32 0 34h-58z"),
  tone("#f2a0c4", "M-24-28h51q6 1 7 7h-54z"),
  shape("#f2c2d8", oval(-30, -15, 11, 17)),
  line("#8c2f5e", 2.4, "M-30-15c4-4-2-8-5-2-2 8 6 12 9 4"),
);

const piece = layers(shape("#d39a25", "M-24 0v8c0 13 48 13 48 0V0z"), shape("#f6c945", oval(0, 0, 24, 10)));

const coin = layers(
  [22, 11, 0, -11, -22].map((y) => put(piece, -16, y)),
  shape("#f6c945", oval(19, 16, 24)),
  line("#a87512", 3, `${oval(19, 16, 16)}M19 8l7 8-7 8-7-8z`),
);

/** Each fits a square of 100. */
export const commodityDrawing: Record<Commodity, Drawing> = { paper, cloth, coin };
