/** The sounds as signals. A beep is a steady tone, and none of these may be one. */
import { expect, test } from "vitest";
import { LANDINGS, ROLL_MS } from "../../../www/art/roll.ts";
import { type Sound, soundNames, synthesize } from "../../../www/art/sounds.ts";
import { SAMPLE_RATE } from "../../../www/art/synthesis.ts";

const between = (samples: Float32Array, from: number, to: number) =>
  samples.subarray(Math.round(from * SAMPLE_RATE), Math.round(to * SAMPLE_RATE));
const peakOf = (samples: Float32Array) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
const sum = (values: number[]) => values.reduce((all, each) => all + each, 0);

const WINDOW = 1024;
const BIN_HZ = SAMPLE_RATE / WINDOW;

/** The power at each pitch, in the 43 ms around the loudest instant. */
function spectrumOf(name: Sound): number[] {
  const samples = synthesize(name);
  const peak = peakOf(samples);
  const start = samples.findIndex((each) => Math.abs(each) === peak) - WINDOW / 3;
  const window = Array.from(
    { length: WINDOW },
    (_, i) => (samples[Math.round(start) + i] ?? 0) * Math.sin((Math.PI * i) / WINDOW) ** 2,
  );
  return Array.from({ length: WINDOW / 2 }, (_, bin) => {
    const along = (wave: (angle: number) => number) =>
      sum(window.map((each, i) => each * wave((2 * Math.PI * bin * i) / WINDOW)));
    return along(Math.cos) ** 2 + along(Math.sin) ** 2;
  });
}

const brightness = (name: Sound, power = spectrumOf(name)) =>
  sum(power.map((each, bin) => each * bin * BIN_HZ)) / sum(power);

test.each(soundNames)("%s is quiet, dies away, is no single tone, and reaches a small speaker", (name) => {
  const samples = synthesize(name);
  expect(peakOf(samples)).toBeGreaterThan(0.1);
  expect(peakOf(samples)).toBeLessThan(0.31);
  expect(peakOf(samples.subarray(-100))).toBeLessThan(0.002);
  const power = spectrumOf(name);
  const top = power.indexOf(Math.max(...power));
  expect(sum(power.slice(Math.max(0, top - 2), top + 3)) / sum(power)).toBeLessThan(0.8);
  expect(sum(power.slice(Math.round(250 / BIN_HZ))) / sum(power)).toBeGreaterThan(0.1);
});

test("the dice are heard each time that they are seen to land", () => {
  const samples = synthesize("dice");
  for (const at of LANDINGS.flat().map((share) => (share * ROLL_MS) / 1000)) {
    const [before, after] = [between(samples, at - 0.003, at), between(samples, at, at + 0.004)];
    expect(peakOf(after), `at ${at} s`).toBeGreaterThan(1.5 * peakOf(before));
  }
});

test("paper is brighter than wood, and wood than a drum", () => {
  expect(brightness("card")).toBeGreaterThan(2 * brightness("wood"));
  expect(brightness("wood")).toBeGreaterThan(2 * brightness("drum"));
});
