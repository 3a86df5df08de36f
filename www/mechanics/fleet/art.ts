import { iconPath } from "../../art/icons.ts";
import { cream } from "../../art/palette.ts";
import { type Drawing, layers, line, oval, picture, put, tone } from "../../art/picture.ts";

export const COURSE_INK = "#1d2b38";

/** A light disc with an anchor, where the other stops are dark with a skull. */
export const calmSign = (): Drawing =>
  layers(
    tone(cream, oval(0, 0, 27)),
    line(COURSE_INK, 1.6, oval(0, 0, 27)),
    put(line(COURSE_INK, 2.2, iconPath("anchor")), -20.4, -21, 1.7),
  );

export const calmIcon = () => picture("calm", calmSign, 64);
