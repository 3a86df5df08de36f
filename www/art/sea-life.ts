/** What a chart-maker draws on empty water. All is in the sea's own inks, so that nobody takes it for a piece. */

import { svg } from "lit";
import { motif, type Spot } from "./motifs.ts";
import { type Drawing, line, tone } from "./picture.ts";

const marks = {
  breeze: (ink) => motif((at) => [line(`${ink}66`, 2, at("m-18 0q6 1 9-6q3 7 9 6q6 1 9-6q3 7 9 6"))]),
  calm: (ink) => motif((at) => [line(`${ink}66`, 2.2, at("m-24 0h34m7 0h8m-36 7h26m-16-14h14"))]),
  glitter: (ink) =>
    motif((at) => [
      line(`${ink}66`, 2, at("m-22 4q6-5 12 0t12 0t12 0")),
      tone(`${ink}a6`, at("m16-17q1 6 6 7q-5 1-6 7q-1-6-6-7q5-1 6-7z")),
    ]),
  mist: (ink) => motif((at) => [line(`${ink}30`, 11, at("m-38 0h56m-30 10h52m-44-20h26"))]),
  gale: (ink) =>
    motif((at) => [
      line(
        `${ink}70`,
        2.2,
        at("m-30 5c12 0 14-17 28-16c6 1 8 6 5 9c-5-4-10 5 1 7c8 1 10-10 19-9c-3 4 0 9 8 9"),
      ),
    ]),
} satisfies Record<string, (ink: string) => unknown>;

export type Weather = keyof typeof marks;

export const waterMarks = (weather: Weather, ink: string, spots: Spot[]): Drawing =>
  marks[weather](ink)(...spots);

const WAKE =
  "M-62 28q8 3 12-4 4 7 14 4t14-2q6 5 14 2t16 0 16-2q6 5 14 2t16 0 20-2M-36 39q8 3 12-3 4 6 12 3M20 40q8 3 12-3 4 6 12 3";

/** Path data for a body, and for the lines on and around it. */
const creatures = {
  serpent: [
    "M-37-40l12-9v10l12-3-5 11 11 2-8 9 8 7-10 4M-2 2l-1-13 9 5 5-12 7 10 10-7 1 12 11-1-5 11M-46 26c2-16 16-28 10-42-6 5-16 7-27 4l13-6-19-3c4-10 14-11 20-17 22-12 38 8 32 30-3 12-10 22-10 34zM-8 26c-2-46 52-46 50 0H27c0-22-20-22-20 0zM52 26c2-12 10-18 9-30-8-3-10-10-9-17l12 8 10-10c4 9 1 16-5 20 2 12-1 20-3 29z",
    `M-47-28h.1M-30-10l7 2M-31 0l7 3M-35 10l7 3M4 6l5 5M17-2v7M30 6l-5 5${WAKE}`,
  ],
  whale: [
    "M-60 24c-8-26 8-42 34-41 30 1 42 28 60 26 9-1 13-10 12-19-10-1-16-8-16-18 8 4 16 2 21 9 4-8 13-8 20-13 2 12-4 20-14 22 3 16-3 29-13 34z",
    `M-60 10q18 8 34 1M-30 1h.1M-14 12q6 10 16 9M-34-23v-14c0-12-14-14-18-5M-34-37c0-14 16-16 19-6M-56-34v3M-12-35v3${WAKE}`,
  ],
  dolphins: [
    "M-62 4l9-8c2-16 18-25 34-24 4-7 11-10 17-9-4 4-4 8-3 12 14 7 22 20 23 34l10 10-12-2-7 8 1-14C2-2-10-9-26-8c0 5-2 9-7 12l-1-11c-8 2-14 8-28 11zM18-22l6-5c2-11 13-16 23-15 3-5 8-6 12-5-3 2-3 5-3 7 9 5 14 14 14 23l6 7-8-1-5 5 1-10c-5-8-12-13-23-13l-5 7v-7c-6 1-9 5-18 7z",
    `M-44-11h.1M30-32h.1${WAKE}`,
  ],
  turtle: [
    "M-30-9c-6-7-22-8-26 5 4 12 20 11 26 5M-22-20c-2-16 12-30 32-28-10 6-15 13-16 22M-22 12c-2 16 12 30 32 28-10-6-15-13-16-22M22-21c6-8 15-9 22-6-5 3-8 7-10 12M22 13c6 8 15 9 22 6-5-3-8-7-10-12M-31-4c0-28 56-32 73 0-17 32-73 28-73 0z",
    "M-14-4l6-10h16l6 10-6 10H-8zM-14-4h-16M14-4h26M-8-14l-4-9M8-14l5-9M-8 6l-4 9M8 6l5 9M-47-8h.1M-47 0h.1M52-14q8 10 0 20M62-20q12 16 0 32",
  ],
} satisfies Record<string, [body: string, lines: string]>;

export type Creature = keyof typeof creatures;

export function creatureDrawing(creature: Creature, ink: string, fill: string): Drawing {
  const [body, lines] = creatures[creature];
  return svg`<g stroke=${ink} stroke-width="2" opacity=".6"><path fill=${fill} d=${body} /><path fill="none" d=${lines} /></g>`;
}
