import { cream, sepia } from "../../art/palette.ts";
import { type Drawing, figures, layers, line, oval, picture, put, shape, tone } from "../../art/picture.ts";

const clothDrawing = layers(
  shape("#9a4fb0", "M-24-12h50c-3 14 8 22 4 40-9-5-14 4-25 0s-16 3-25-1c4-15-5-24-4-39z"),
  line("#f8cf55", 3, "M-17 19c9 3 13-3 22 0s15-4 23-1M-17 11c9 3 12-3 21 0s15-4 22-1"),
  shape("#bd7bd0", "M-26-27h50c10 0 10 22 0 22h-50z"),
  line("#e2b8ec", 3, "M-14-21h36"),
  shape("#6f3386", oval(-26, -16, 8, 11)),
  line("#e2b8ec", 2, "M-26-16c3-2 0-7-3-3-2 6 3 10 6 5"),
);

/** A village's cloth as one bolt that bears the count, since a phone has room for no more. An empty one is pale. */
export function stockDrawing(count: number): Drawing {
  const [cloth, roll, figure] = count > 0 ? ["#7d3596", "#b873cc", cream] : ["#e3d6c0", "#c9b99e", sepia];
  return layers(
    tone(cloth, "M-22-19h48q-4 10 0 19t0 19h-48z"),
    line(roll, 11, "M-22-16v32"),
    put(figures(count, 38, 13, figure), 4, 0),
  );
}

const hut = layers(
  shape("#e9c88e", "M-17-2h34v18q-17 6-34 0z"),
  shape("#c99842", "M0-28Q10-10 24 0 0 9-24 0-10-10 0-28z"),
  tone("#efca72", "M-1-24Q-10-9-21-1l13 3z"),
  tone(sepia, "M-5 19v-7a5 5 0 0 1 10 0v7z"),
);

export const villageDrawing = layers(put(hut, -19, -4, 0.85), put(hut, 19, -4, 0.85), put(hut, 0, 6));

export const clothIcon = () => picture("cloth", () => put(clothDrawing, 2, 0, 1.4));

export const villageIcon = () => picture("village", () => put(villageDrawing, 0, 0, 1.2));
