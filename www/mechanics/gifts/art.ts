import { chip } from "../../art/markers.ts";
import type { Drawing } from "../../art/picture.ts";
import { layers, oval, picture, put, shape } from "../../art/picture.ts";

/** Marks a thing as a gift. */
const bow = layers(
  shape("#e8483c", "M0 0-10 15l-6-5zM0 0l10 15 6-5zM0 0c-22-22-26 12 0 0 22-22 26 12 0 0z"),
  shape("#ff8d7a", oval(0, 0, 4)),
);

export const wrapped = (present: Drawing): Drawing => layers(present, put(bow, -19, -28, 0.8, -30));

export const giftIcon = () => picture("gift", () => put(wrapped(put(chip, 0, -2, 0.9)), 4, 8), 76);
