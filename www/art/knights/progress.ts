/** Progress cards, and the signs of their three tracks. */
import type { TemplateResult } from "lit";
import type { ProgressCard, Track } from "../../engine/index.ts";
import { trackOf, tracks } from "../../engine/knights.ts";
import { cream, ink } from "../palette.ts";
import { type Drawing, layers, line, oval, picture, plate, put, shape, tone } from "../picture.ts";
import { trackPaint } from "./palette.ts";
import { progressMotif, trackSign } from "./progress-motifs.ts";

/** A city gate, which no other sort of card has. */
const GATE = "M-41 62V-8c0-52 82-52 82 0v70z";

const sign = (track: Track): Drawing => tone(track === "trade" ? ink : cream, trackSign[track]);

const card = (field: string, ...drawings: Drawing[]): Drawing =>
  layers(shape(field, plate(97, 137, 11)), ...drawings);

function face(kind: ProgressCard): Drawing {
  const track = trackOf(kind);
  const { main, light } = trackPaint[track];
  return card(
    main,
    tone(light, GATE),
    tone("#ffffff80", oval(0, 8, 37)),
    tone("#00000018", "M-41 46q20-9 41-2t41-2v20h-82z"),
    put(sign(track), 0, -57, 0.22),
    put(progressMotif[kind](), 0, 9, 0.86),
  );
}

const back = (track: Track): Drawing =>
  card(
    cream,
    tone(trackPaint[track].main, plate(84, 124, 6)),
    tone("#00000026", "M-35 56V-6c0-56 70-56 70 0v62z"),
    line("#ffffff80", 2, "M-35 56V-6c0-56 70-56 70 0v62z"),
    put(sign(track), 0, 8, 0.68),
  );

/** 100 by 140. */
export const progressCard = (kind: ProgressCard): TemplateResult =>
  picture(`progress card ${kind}`, () => face(kind), 100, 140);

export const progressBack = (track: Track): TemplateResult =>
  picture(`progress back ${track}`, () => back(track), 100, 140);

/** Progress cards of any deck: one of each, fanned out. */
export const progressBlank = (): TemplateResult =>
  picture(
    "progress backs",
    () => layers(tracks.map((track, index) => put(back(track), (index - 1) * 26, 0, 0.8, (index - 1) * 12))),
    150,
    140,
  );

export const progressIcon = (kind: ProgressCard): TemplateResult =>
  picture(`progress motif ${kind}`, progressMotif[kind]);

export const trackIcon = (track: Track): TemplateResult =>
  picture(`track ${track}`, () =>
    layers(shape(trackPaint[track].main, oval(0, 0, 47)), put(sign(track), 0, -1, 0.74)),
  );

/** A tower for each track, as high as its level. */
export const levelsIcon = (levels: readonly { track: Track; level: number }[]): TemplateResult =>
  picture(
    `levels ${levels.map(({ level }) => level).join()}`,
    () =>
      layers(
        levels.map(({ track, level }, index) => {
          const tower = (height: number) => `M${index * 46 - 66} 48h40v${-height}l-20-16-20 16z`;
          const { main, light } = trackPaint[track];
          return layers(tone(light, tower(80)), shape(main, tower(15 + level * 13)));
        }),
      ),
    140,
    116,
  );
