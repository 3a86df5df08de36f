/** The chart's small signs, and pictures of them for the places that say what they mean. */
import { beachhead, bow, chip } from "../art/markers.ts";
import { cream, ground } from "../art/palette.ts";
import { type Drawing, figures, layers, picture, put, shape, tone } from "../art/picture.ts";
import { fogMark } from "../art/terrain.ts";
import type { Wonder } from "../engine.ts";
import { hexPath } from "./geometry.ts";

const diamond = (fill: string, d: string) => layers(shape(fill, "M0-27 27 0 0 27-27 0z"), tone(cream, d));

/** Marks a corner where a building earns a wonder. */
export const cornerSign = (wonder: Wonder): Drawing =>
  wonder === "great-bridge"
    ? diamond("#7a4aa0", "M-15-3q15-9 30 0V8H8C8-4-8-4-8 8h-7z")
    : diamond("#7c4a24", "M-13 8V-9h6v5h4v-5h6v5h4v-5h6V8H3V2h-6v6z");

export const noStartSign = (): Drawing => layers(shape("#f6c945", "M0-17 17 12h-34z"), figures("!", 22, 9));

export const wrapped = (present: Drawing): Drawing => layers(present, put(bow, -19, -28, 0.8, -30));

export const cornerIcon = (wonder: Wonder) => picture(`${wonder} corner`, () => cornerSign(wonder), 60);

export const noStartIcon = () => picture("no start", noStartSign, 48);

export const giftIcon = () => picture("gift", () => put(wrapped(put(chip, 0, -2, 0.9)), 4, 8), 76);

export const beachheadIcon = () => picture("beachhead", () => put(beachhead(cream), 0, 15), 80);

export const fogIcon = () =>
  picture("fog tile", () => layers(shape(ground.fog, hexPath({ x: 0, y: 0 }, 94)), fogMark(0)), 180, 204);
