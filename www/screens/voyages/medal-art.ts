import { cream, sepia } from "../../art/palette.ts";
import { type Drawing, layers, line, oval, picture, put, shape, tone } from "../../art/picture.ts";
import type { Medal } from "../../records/medals.ts";

const STAR = "M0-17l5 11 12 1-9 8 3 12L0 9l-11 6 3-12-9-8 12-1z";
const CROWN = "M-14 12l-4-23 10 8 8-14 8 14 10-8-4 23z";
const PENNANT = "M-12 17v-34h4v2l26 9-26 10v13z";

/** Each differs in its sign as well as its colours. */
const looks: Record<Medal, { ribbon: string; metal: string; sign: string }> = {
  won: { ribbon: "#c9392c", metal: "#f3c34a", sign: STAR },
  hard: { ribbon: "#2b5fa8", metal: "#d5dbe2", sign: CROWN },
  feat: { ribbon: "#3f8a55", metal: "#e29a5c", sign: PENNANT },
};

function medalDrawing(medal: Medal, isEarned: boolean): Drawing {
  const { ribbon, metal, sign } = looks[medal];
  const disc = oval(0, 0, 29);
  if (!isEarned) return layers(tone(cream, disc), line(sepia, 2.5, disc), tone("#d5c9ac", sign));
  return layers(
    shape(ribbon, "M-22 12l-7 30 13-5 9 9L0 24l7 22 9-9 13 5-7-30z"),
    shape(metal, disc),
    line("#ffffff99", 3, "M-21-7a22 22 0 0 1 14-14"),
    tone("#4a3418", sign),
  );
}

export const medalIcon = (medal: Medal, isEarned = true) =>
  picture(`medal ${medal} ${isEarned}`, () => put(medalDrawing(medal, isEarned), 0, -8), 66, 82);
