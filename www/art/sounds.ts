/** The sounds of the things on a table and a ship. */

import { LANDINGS, ROLL_MS } from "./roll.ts";
import { type Mode, Track } from "./synthesis.ts";

const DIE: Mode[] = [
  [1870, 0.03, 0.7],
  [2930, 0.024, 0.8],
  [4410, 0.016, 0.5],
  [6120, 0.01, 0.3],
];
const TABLE: Mode[] = [
  [172, 0.09, 0.6],
  [289, 0.07, 0.6],
  [463, 0.05, 0.5],
  [731, 0.035, 0.35],
];
const BLOCK: Mode[] = [
  [640, 0.06, 0.9],
  [1130, 0.045, 0.6],
  [1790, 0.03, 0.45],
  [2710, 0.018, 0.3],
];
const DRUM: Mode[] = [
  [112, 0.42, 1],
  [178, 0.3, 0.8],
  [239, 0.24, 0.7],
  [297, 0.18, 0.6],
  [409, 0.12, 0.5],
];
/** A bell's hum, prime, minor third, fifth and octaves. Close pairs make it beat. */
const BELL: Mode[] = [
  [392, 1.3, 0.25],
  [781, 1.1, 0.5],
  [785, 1.1, 0.3],
  [936, 0.9, 0.45],
  [1181, 0.6, 0.25],
  [1568, 0.8, 0.7],
  [1574, 0.8, 0.3],
  [2362, 0.4, 0.4],
  [3243, 0.25, 0.3],
  [4270, 0.12, 0.2],
];

/** A blade, whose partials are far from any chord. */
const BLADE: Mode[] = [
  [1320, 0.3, 0.5],
  [2170, 0.36, 0.7],
  [3050, 0.28, 0.7],
  [4230, 0.22, 0.6],
  [5640, 0.15, 0.4],
];

/** The instant at which two hard things touch. */
const tick = (track: Track, at: number, gain: number) =>
  track.rustle(at, gain, { length: 0.014, band: [3400, 2200], peak: 0.05 });

function setDown(track: Track, at: number, gain: number, size = 1): void {
  tick(track, at, gain * 1.2);
  track.strike(at, gain, BLOCK, size);
  track.strike(at, gain * 0.8, TABLE);
}

/** A card slides off the pile, and its edge snaps down. */
function slide(track: Track, at: number, gain: number, length: number): void {
  track.rustle(at, gain, { length, band: [1900, 3700], peak: 0.7 });
  tick(track, at + length * 0.85, gain * 1.3);
  track.strike(at + length * 0.85, gain * 0.1, TABLE, 0.8);
}

function ring(track: Track, at: number, gain: number): void {
  tick(track, at, gain);
  track.strike(at, gain, BELL);
}

function beat(track: Track, at: number, gain: number, size: number): void {
  track.rustle(at, gain * 3, { length: 0.07, band: [1100, 400], peak: 0.04 });
  track.strike(at, gain, DRUM, size);
}

function clash(track: Track, at: number, gain: number, size = 1): void {
  tick(track, at, gain * 2);
  track.strike(at, gain, BLADE, size);
}

/** Stones tumble, ever more faintly, over a rumble. */
function tumble(track: Track, at: number, gain: number): void {
  track.rustle(at, gain * 4, { length: 0.9, band: [420, 140], peak: 0.15, flutter: 13 });
  for (const [stone, after] of [0, 0.09, 0.2, 0.27, 0.41, 0.58].entries())
    setDown(track, at + after, gain * 0.8 ** stone, 1.3 + 0.4 * Math.sin(stone * 2.1));
}

/** War drums quicken, a keel runs on to the sand, and each side strikes once. The outcome follows at 1.8 seconds. */
function landing(track: Track): void {
  for (const at of [0, 0.3, 0.53, 0.7]) beat(track, at, 0.4 + at / 2, 1.1);
  track.rustle(0.55, 1.2, { length: 0.45, band: [1500, 700], peak: 0.5 });
  beat(track, 0.95, 1, 1.2);
  clash(track, 1.35, 0.6);
}

/** `peak` is its loudness, where 1 is all that a speaker can give. */
type Recipe = { seconds: number; peak: number; play(track: Track): void };

const recipes = {
  dice: {
    seconds: ROLL_MS / 1000 + 0.1,
    peak: 0.3,
    play(track) {
      // They knock together as they leave the hand.
      for (const at of [0, 0.035, 0.085]) track.strike(at, 0.25, DIE, 0.9 + at);
      for (const [die, landings] of LANDINGS.entries()) {
        for (const [bounce, share] of landings.entries()) {
          const [at, gain] = [(share * ROLL_MS) / 1000, 0.68 ** bounce];
          tick(track, at, gain * 1.5);
          // A corner, an edge and a face each ring differently.
          track.strike(at, gain, DIE, 1 + die * 0.11 + 0.07 * Math.sin(bounce * 2.4));
          track.strike(at, gain * 0.7, TABLE);
        }
      }
    },
  },
  wood: {
    seconds: 0.4,
    peak: 0.28,
    play(track) {
      // It lands as the board stamps it, and rocks once.
      setDown(track, 0.2, 1);
      setDown(track, 0.255, 0.25, 0.93);
    },
  },
  sail: {
    seconds: 0.85,
    peak: 0.2,
    play(track) {
      track.rustle(0, 1.5, { length: 0.36, band: [420, 950], peak: 0.75, flutter: 17 });
      // The canvas fills, and water runs along the hull.
      track.rustle(0.29, 3.6, { length: 0.14, band: [520, 190], peak: 0.06 });
      track.rustle(0.3, 0.3, { length: 0.55, band: [2300, 1200], peak: 0.25, flutter: 6 });
    },
  },
  card: { seconds: 0.25, peak: 0.16, play: (track) => slide(track, 0, 1, 0.17) },
  deal: {
    seconds: 0.45,
    peak: 0.14,
    play(track) {
      for (const card of [0, 1, 2]) slide(track, card * 0.115, 1 - card * 0.15, 0.1 + card * 0.01);
    },
  },
  drum: {
    seconds: 0.7,
    peak: 0.3,
    play(track) {
      beat(track, 0, 0.7, 0.9);
      beat(track, 0.22, 1, 1);
    },
  },
  oars: {
    seconds: 0.75,
    peak: 0.12,
    play(track) {
      for (const at of [0, 0.32])
        track.rustle(at, 1, { length: 0.4, band: [1400, 500], peak: 0.3, flutter: 9 });
    },
  },
  steel: {
    seconds: 0.6,
    peak: 0.14,
    play(track) {
      // It is drawn from its sheath, and rings.
      track.rustle(0, 0.8, { length: 0.18, band: [2200, 3800], peak: 0.8 });
      clash(track, 0.16, 1);
    },
  },
  collapse: { seconds: 1.6, peak: 0.3, play: (track) => tumble(track, 0.6, 1) },
  raid: {
    seconds: 2.8,
    peak: 0.3,
    play(track) {
      landing(track);
      tumble(track, 1.85, 0.8);
    },
  },
  "raid-repelled": {
    seconds: 3.5,
    peak: 0.3,
    play(track) {
      landing(track);
      ring(track, 1.85, 0.4);
      ring(track, 2.11, 0.5);
    },
  },
  cannon: {
    seconds: 1,
    peak: 0.3,
    play(track) {
      track.rustle(0, 1.6, { length: 0.09, band: [1900, 500], peak: 0.02 });
      track.rustle(0, 4, { length: 1, band: [330, 110], peak: 0.01 });
      track.strike(0, 0.25, DRUM, 1.5);
    },
  },
  bell: {
    seconds: 1.6,
    peak: 0.16,
    play(track) {
      // A ship's bell is struck in pairs.
      ring(track, 0, 0.8);
      ring(track, 0.26, 1);
    },
  },
  fanfare: {
    seconds: 2.3,
    peak: 0.26,
    play(track) {
      // A lute strums a cadence home, and the bell answers.
      const chords = [
        [196, 262, 330, 392],
        [220, 294, 370, 440],
        [196, 247, 294, 392, 494],
      ];
      for (const [beat, chord] of chords.entries())
        for (const [string, pitch] of chord.entries())
          track.pluck(0.15 + beat * 0.3 + string * 0.025, 1, pitch, beat === 2 ? 1.4 : 0.45);
      ring(track, 0.95, 0.25);
    },
  },
} satisfies Record<string, Recipe>;

export type Sound = keyof typeof recipes;

export const soundNames = Object.keys(recipes) as Sound[];

export function synthesize(name: Sound): Float32Array<ArrayBuffer> {
  const { seconds, peak, play } = recipes[name];
  const track = new Track(seconds);
  play(track);
  return track.finish(peak);
}
