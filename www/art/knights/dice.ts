/** The yellow die and the event die. */

import type { TemplateResult } from "lit";
import type { EventFace, Track } from "../../engine/index.ts";
import { type DieLook, dieWith, pipDie } from "../dice.ts";
import { cream, ink } from "../palette.ts";
import { type Drawing, layers, line, picture, put, shape, tone } from "../picture.ts";
import { trackPaint } from "./palette.ts";
import { trackSign } from "./progress-motifs.ts";

export const yellowDie = pipDie("yellow", { face: "#f7cf45", side: "#c3921a" }, ink);

const ivory = { face: "#fffdf5", side: "#c9c2b0" };

/** A dome, a gable and battlements, so that no gate is known by its colour alone. */
const gateOutlines: Record<Track, string> = {
  science: "M-28 32V-4c0-18 12-27 24-29l4-6 4 6c12 2 24 11 24 29v36z",
  trade: "M-26 32V-6h-9L0-38 35-6h-9v38z",
  politics: "M-28 32v-66h14v11h7v-11H7v11h7v-11h14v66z",
};

const gate = (track: Track): Drawing => shape(trackPaint[track].main, gateOutlines[track]);

const longship = layers(
  line(ink, 4, "M0 14v-48"),
  tone(ink, "M-21-29h42q5 17 0 34h-42q5-17 0-34z"),
  line(ivory.face, 3, "M-6-25q3 13 0 26M8-25q3 13 0 26"),
  tone(ink, "M-38-10q9-3 9 5-2 16 8 17h42q10-1 8-17 0-8 9-5l-3 5C38 20 28 30 16 30h-32C-28 30-38 20-35-5z"),
);

const emblemOf = (face: EventFace): Drawing =>
  put(
    face === "ship"
      ? longship
      : layers(gate(face), put(tone(face === "trade" ? ink : cream, trackSign[face]), 0, 9, 0.5)),
    0,
    -3,
    0.94,
  );

/** `faces` are what 1 to 6 stand for. */
export function eventDie(faces: readonly EventFace[]): DieLook {
  const faceOf = (value: number) => faces[value - 1] ?? "ship";
  return {
    ...ivory,
    picture: (value) => eventFaceIcon(faceOf(value)),
    glimpse(value) {
      const face = faceOf(value);
      const color = face === "ship" ? ink : trackPaint[face].main;
      return [`radial-gradient(${color} .24em,${color}00 .27em)`];
    },
  };
}

export const eventFaceIcon = (face: EventFace): TemplateResult =>
  picture(`event die ${face}`, () => dieWith(ivory, emblemOf(face)));

const crown = shape("#ffe27a", "M-24-24-30-48l17 11L0-52l13 15 17-11-6 24z");

/** A track's gate without its sign, so that a figure can stand on it. A metropolis crowns it. */
export const gateIcon = (track: Track, crowned: boolean): TemplateResult =>
  picture(`${track} gate ${crowned}`, () => put(layers(gate(track), crowned ? crown : []), 0, 6), 62, 88);
