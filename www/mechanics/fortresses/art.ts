import { skull } from "../../art/markers.ts";
import { cream, ink } from "../../art/palette.ts";
import type { Drawing } from "../../art/picture.ts";
import { layers, line, oval, picture, put, shape, tone } from "../../art/picture.ts";
import { cutOut } from "../../art/pieces.ts";

/** The pirates' keep, under the flag of the player who must take it. */
export const fortressDrawing = (flag: string): Drawing =>
  layers(
    cutOut("#625e6b", "M-35 26l2-44h7v6h6v-6h6v-14h7v6h5v-29l26 7-22 9v13h5v-6h7v14h6v6h6v-6h7l2 44z"),
    shape("#8b8794", "M-15 26l1-58h7v6H7v-6h7l1 58z"),
    shape(flag, "M-2-57l29 9-29 11z"),
    line(ink, 3, "M-2-57v30M-25 0v7M25 0v7"),
    tone(ink, "M-7 26v-8a7 7 0 0 1 14 0v8z"),
    put(skull, 0, -8, 0.8),
  );

/** Where one player may land: their flag on the beach. */
export const beachheadDrawing = (flag: string): Drawing =>
  layers(
    shape(cream, oval(0, 3, 17, 11)),
    line(flag, 4, oval(0, 3, 11, 6)),
    line(ink, 4, "M0 3v-42"),
    shape(flag, "M1-40h30l-7 11 7 11H1z"),
  );

export const fortressIcon = (flag = "#26232c") =>
  picture(`fortress ${flag}`, () => put(fortressDrawing(flag), 0, 15));

export const beachheadIcon = (flag = cream) =>
  picture(`beachhead ${flag}`, () => put(beachheadDrawing(flag), 0, 15), 80);
