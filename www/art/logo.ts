import { ink } from "./palette.ts";
import { layers, line, oval, shape, tone } from "./picture.ts";

const hex = "M0-46l40 23v46L0 46l-40-23v-46z";

/** A ship making for a shore, seen through a hex. */
export const logoDrawing = layers(
  tone("#f8ebc6", hex),
  tone("#f9d57a", oval(16, -14, 15)),
  tone("#5a9a4c", "M10 14Q24-10 40-6v20z"),
  tone("#3c93a6", "M-40 11h80v12L0 46l-40-23z"),
  shape("#d22f27", "M-2-31Q-8-9-25 4h23z"),
  shape("#fdf6e3", "M3-24Q17-12 19 4H3z"),
  shape("#6b4226", "M-26 9h50q-3 11-12 14h-26q-9-3-12-14z"),
  tone("#1d6480", "M-40 20q7 5 13 0 7 5 14 0 6 5 13 0 7 5 13 0 7 5 14 0 6 5 13 0v3L0 46l-40-23z"),
  line(ink, 8, hex),
  line("#f3c34a", 4, hex),
);
