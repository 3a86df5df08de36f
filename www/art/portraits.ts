/** The captains, as cameos. They wear no player's colour, since any of them may take any seat. */

import type { TemplateResult } from "lit";
import type { Captain } from "../engine/index.ts";
import { cream, ink } from "./palette.ts";
import { type Drawing, layers, line, oval, picture, rod, shape, tone } from "./picture.ts";

type Likeness = {
  sky: string;
  skin: string;
  coat: string;
  /** Behind the shoulders and the head. */
  behind?: Drawing;
  /** On the coat. */
  dress: Drawing;
  /** Over the face. */
  front: Drawing;
};

const brass = "#e2b043";
const eyes = tone(ink, `${oval(-8, 0, 2.1, 2.5)}${oval(8, 0, 2.1, 2.5)}`);
const smile = line(ink, 2, "M-6 12q6 5 12 0");

const likenesses: Record<Captain, () => Likeness> = {
  seafarer: () => ({
    sky: "#9fd0d0",
    skin: "#d9a273",
    coat: "#27596b",
    behind: layers(
      line(cream, 2, "M-42 6q4-5 8 0t8 0M26-4q4-5 8 0t8 0"),
      shape("#e6e2d6", "M-18-12q-9 18-3 30h42q6-12-3-30z"),
    ),
    dress: layers(
      shape(cream, "M-11 22 0 45l11-23z"),
      line("#27596b", 2, "M-7 30H7M-4 36h8"),
      shape("#e6e2d6", `${oval(22, 36, 3.5, 4)}${oval(21, 29, 4.5)}${oval(19, 21, 5)}`),
    ),
    front: layers(
      eyes,
      smile,
      shape("#e9c04c", "M-19-15q-1-23 19-23t19 23z"),
      shape("#e9c04c", "M-31-3q3-19 31-19t31 19Q20-12 0-12T-31-3z"),
      line("#b58a24", 1.6, "M-7-34q-3 5-3 9M7-34q3 5 3 9"),
    ),
  }),
  "city-builder": () => ({
    sky: "#d8c7ae",
    skin: "#f0c8a0",
    coat: "#6c7686",
    behind: tone("#a8957a", "M-41 18V-12l7-10 7 10v30zM26 18V-8h4v4h4v-4h4v4h4v22z"),
    dress: layers(line(brass, 3.5, "M-22 26q22 20 44 0"), shape(brass, oval(0, 39, 4))),
    front: layers(
      shape("#8a5a34", "M-19 2q0 28 19 30Q19 30 19 2q-5 8-12 6H-7q-7 2-12-6z"),
      shape("#8a5a34", "M0 8q-9-2-13 7 8 2 13-3 5 5 13 3Q9 6 0 8z"),
      eyes,
      line(ink, 2.6, "M-13-6h8M5-6h8"),
      shape("#7c3f3a", "M-19-16q-12-14 9-19 34-5 33 10l-4 9z"),
      shape("#5c2c2a", "M-19-19h38v7h-38z"),
    ),
  }),
  "road-builder": () => ({
    sky: "#c5dba0",
    skin: "#f3cfae",
    coat: "#a9763f",
    behind: layers(
      rod("#c99a5b", 3, "M26 32l7-44"),
      shape("#a9afba", "M27-12l13 2 1-10-5-9-7 7z"),
      shape("#c2592b", `${oval(-21, 12, 8, 9)}${oval(20, 12, 7, 9)}`),
    ),
    dress: layers(shape("#4f7d4a", "M-14 21 0 38l14-17Q0 28-14 21z"), line(ink, 2, "M-21 26v14M21 26v14")),
    front: layers(
      shape("#c2592b", "M-19 0v-16h38V0q-3-7-8-11-14 6-24 3z"),
      eyes,
      tone("#b9703f", [-13, -10, 10, 13].map((x) => oval(x, Math.abs(x) - 4, 1)).join("")),
      shape(cream, "M-7 11H7q-2 6-7 6t-7-6z"),
      shape("#4f7d4a", "M-16-18q0-19 16-16 16-3 16 16z"),
      shape("#4f7d4a", "M-30-17q30-10 60 0-30 8-60 0z"),
      shape(cream, "M-11-23q-12-5-12-15 11 3 12 15z"),
    ),
  }),
  "card-buyer": () => ({
    sky: "#c9bcd9",
    skin: "#8d5a3b",
    coat: "#4b3d6b",
    behind: shape("#ece8de", `${oval(-19, -7, 7, 9)}${oval(19, -7, 7, 9)}`),
    dress: layers(
      shape(cream, "M7 30l11-5 7 14-11 5zM19 22l12 1-1 15-12-1z"),
      tone("#4b3d6b", "M24.5 26l3 4-3 4-3-4z"),
    ),
    front: layers(
      tone(cream, `${oval(-8, 0, 6)}${oval(8, 0, 6)}`),
      line(brass, 2, `${oval(-8, 0, 6.5)}${oval(8, 0, 6.5)}`),
      eyes,
      line("#ece8de", 2.6, "M-13-9h7M6-10l7-2"),
      shape("#ece8de", "M-6 19H6L0 33z"),
      line(ink, 2, "M-5 13q7 2 11-2"),
      shape("#4b3d6b", "M-16-16l2-16q14-6 28 0l2 16q-16-5-32 0z"),
      line(brass, 2, "M0-34q17-2 21 12v3"),
    ),
  }),
  trader: () => ({
    sky: "#f0d48c",
    skin: "#b97c50",
    coat: "#2f7f78",
    behind: shape(ink, "M-18-10q-9 16-4 30h44q5-14-4-30z"),
    dress: layers(line(brass, 2, "M-14 24q14 16 28 0"), shape(brass, oval(0, 37, 5))),
    front: layers(
      line(brass, 2.4, `${oval(-21, 12, 4, 5)}${oval(21, 12, 4, 5)}`),
      tone(ink, oval(-8, 0, 2.1, 2.5)),
      line(ink, 2, "M4 1q4-4 9 0M-12-2l-2-1"),
      shape("#9c3a3a", "M-6 12q6 2 12 0-6 7-12 0z"),
      shape("#b8505a", "M-20-5q-10-30 20-33Q30-35 20-5 9-9 0-16-9-9-20-5z"),
      line("#f0b6a0", 1.8, "M-17-14Q-3-22 9-33M17-14 7-21M-17-23l13-10"),
      shape(brass, oval(0, -18, 3.5)),
    ),
  }),
  raider: () => ({
    sky: "#d99a86",
    skin: "#e3b48c",
    coat: "#3b3a42",
    behind: shape(ink, "M-18-10q-8 16-7 28l8-3h34l8 3q1-12-7-28z"),
    dress: layers(shape(cream, "M-9 22 0 34l9-12z"), rod("#8a5a34", 4, "M21 25-5 44")),
    front: layers(
      tone("#2e221930", "M-17 9q17 4 34 0-5 14-17 14T-17 9z"),
      tone(ink, `${oval(-8, 0, 2.1, 2.5)}${oval(8, 1, 5.5, 5)}`),
      line(ink, 2, "M-13-7l9 3M-2-11 18 6"),
      shape(cream, "M-8 13 9 10q-2 7-8 7t-9-4z"),
      shape("#3b3a42", "M-35-14q11-4 17-14 18-15 36 0 6 10 17 14Q16-6 0-15-16-6-35-14z"),
      line(brass, 1.8, "M-27-14q14 2 27-6 13 8 27 6"),
      shape(cream, "M12-29q5-13 20-10-6 11-20 10z"),
    ),
  }),
};

function cameo({ sky, skin, coat, behind, dress, front }: Likeness): Drawing {
  const frame = oval(0, 0, 47);
  return layers(
    tone(sky, frame),
    behind,
    shape(coat, "M-34 32q6-11 24-12h20q18 1 24 12a47 47 0 0 1-68 0z"),
    dress,
    shape(skin, oval(0, 0, 19, 23)),
    tone("#c8503c30", `${oval(-12, 8, 4, 3)}${oval(12, 8, 4, 3)}`),
    line(ink, 1.8, "M1 2l2 5h-4"),
    front,
    line("#7d6747", 3, frame),
  );
}

export const portrait = (captain: Captain): TemplateResult =>
  picture(`captain ${captain}`, () => cameo(likenesses[captain]()));
