/** The few physical things that the sounds are made of. Each adds its samples to a track, from a time in seconds. */

export const SAMPLE_RATE = 24_000;

/** A way in which a body rings: its pitch in hertz, the seconds in which it dies away, and its share. */
export type Mode = [pitch: number, decay: number, level: number];

/** Air, paper or cloth: noise in a band that glides between two pitches. */
type Rustle = {
  length: number;
  band: [from: number, to: number];
  /** The share of its length at which it is loudest. */
  peak: number;
  /** How often in a second it flaps. */
  flutter?: number;
};

const TURN = 2 * Math.PI;
/** A sound has died away when it has fallen by 60 dB. */
const SILENT = 0.001;

export class Track {
  readonly #samples: Float32Array<ArrayBuffer>;
  #seed = 1;

  constructor(seconds: number) {
    this.#samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  }

  /** From -1 to 1. It is seeded, so a sound is always the same. */
  #noise(): number {
    this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) | 0;
    return this.#seed / 2 ** 31;
  }

  #span(start: number, length: number): Float32Array {
    return this.#samples.subarray(
      Math.round(start * SAMPLE_RATE),
      Math.round((start + length) * SAMPLE_RATE),
    );
  }

  /** Hits a body. `size` lowers all of its pitches. */
  strike(start: number, gain: number, modes: readonly Mode[], size = 1): void {
    for (const [pitch, decay, level] of modes) {
      const span = this.#span(start, decay);
      const [step, damping] = [(TURN * pitch) / size / SAMPLE_RATE, SILENT ** (1 / (decay * SAMPLE_RATE))];
      const [a, b] = [2 * damping * Math.cos(step), damping * damping];
      let now = gain * level * Math.sin(step);
      let before = 0;
      for (let i = 0; i < span.length; i++) {
        span[i] = (span[i] ?? 0) + now;
        const next = a * now - b * before;
        before = now;
        now = next;
      }
    }
  }

  rustle(start: number, gain: number, { length, band: [from, to], peak, flutter = 0 }: Rustle): void {
    const span = this.#span(start, length);
    let low = 0;
    let band = 0;
    for (let i = 0; i < span.length; i++) {
      const share = i / span.length;
      // A state-variable filter, which is stable up to a sixth of the sample rate.
      const tuning = (TURN * (from + (to - from) * share)) / SAMPLE_RATE;
      low += tuning * band;
      band += tuning * (this.#noise() - low - 0.7 * band);
      const swell = share < peak ? share / peak : (1 - share) / (1 - peak);
      const flap = flutter ? 0.6 + 0.4 * Math.cos((TURN * flutter * i) / SAMPLE_RATE) : 1;
      span[i] = (span[i] ?? 0) + gain * band * swell * swell * flap;
    }
  }

  /** A gut string, by Karplus and Strong's method. */
  pluck(start: number, gain: number, pitch: number, length: number): void {
    const span = this.#span(start, length);
    const string = Float32Array.from({ length: Math.round(SAMPLE_RATE / pitch - 0.5) }, () => this.#noise());
    const bias = string.reduce((sum, value) => sum + value) / string.length;
    let last = 0;
    for (let i = 0; i < span.length; i++) {
      const at = i % string.length;
      const value = string[at] ?? 0;
      string[at] = (value + last) / 2;
      last = value;
      span[i] = (span[i] ?? 0) + gain * ((string[at] ?? 0) - bias) * (1 - i / span.length) ** 2;
    }
  }

  /** The samples, scaled so that the loudest is `peak`. */
  finish(peak: number): Float32Array<ArrayBuffer> {
    let loudest = 0;
    for (const sample of this.#samples) loudest = Math.max(loudest, Math.abs(sample));
    return this.#samples.map((sample) => (sample * peak) / loudest);
  }
}
