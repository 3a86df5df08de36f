import { expect, test } from "vitest";
import { choiceGold, ground, ink, playerPaint, relief, sand } from "../../../www/art/palette.ts";
import { seas } from "../../../www/art/seas.ts";
import { difference, visions } from "./vision.ts";

function luminance(color: string): number {
  const [r = 0, g = 0, b = 0] = [1, 3, 5].map(
    (at) => (Number.parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

const contrast = (a: string, b: string) =>
  (Math.max(luminance(a), luminance(b)) + 0.05) / (Math.min(luminance(a), luminance(b)) + 0.05);

test("a piece's outline stands out on every ground", () => {
  for (const [name, color] of Object.entries({ ...ground, sand }))
    expect(contrast(ink, color), name).toBeGreaterThan(4.5);
});

test("a piece's outline stands out on every slope", () => {
  for (const [name, { light, shade }] of Object.entries(relief))
    for (const color of [light, shade]) expect(contrast(ink, color), name).toBeGreaterThan(4.5);
});

test("a gold field is taken for no other land, and not for a choice", () => {
  const { gold, sea, ...others } = ground;
  for (const [name, color] of Object.entries({ ...others, choiceGold }))
    for (const vision of visions)
      expect(difference(gold, color, vision), `${name}: ${vision}`).toBeGreaterThan(
        name === "fields" || name === "choiceGold" ? 0.12 : 0.03,
      );
});

test("each sea is its own, and on each the pieces, the choices and the land read", () => {
  const all = Object.entries(seas);
  for (const [index, [name, { open, shallows, deep }]] of all.entries()) {
    for (const water of [open, ...shallows])
      expect(contrast(ink, water), `outlines on ${name}`).toBeGreaterThan(4.5);
    for (const [color, { main }] of Object.entries(playerPaint))
      expect(difference(main, open, "normal"), `${color} on ${name}`).toBeGreaterThan(0.12);
    for (const vision of visions)
      for (const color of [choiceGold, sand, ground.fog])
        expect(difference(color, open, vision), `${color} on ${name}: ${vision}`).toBeGreaterThan(0.15);
    for (const [other, sea] of all.slice(0, index)) {
      const apart = difference(open, sea.open, "normal") + difference(deep, sea.deep, "normal");
      expect(apart, `${name}, ${other}`).toBeGreaterThan(0.05);
    }
  }
});

test("the six players' colours stay apart for each kind of colour blindness, and carry their marks", () => {
  const paints = Object.entries(playerPaint);
  expect(paints).toHaveLength(6);
  for (const [index, [name, { main, mark, text }]] of paints.entries()) {
    expect(contrast(main, mark.replace("#fff", "#ffffff")), `${name}'s emblem`).toBeGreaterThan(4.5);
    expect(contrast(text, "#f5ebd3"), `${name} on paper`).toBeGreaterThan(4.5);
    for (const [other, paint] of paints.slice(0, index))
      for (const vision of visions)
        expect(difference(main, paint.main, vision), `${name}, ${other}: ${vision}`).toBeGreaterThan(0.12);
  }
  // What the simulation is for: a plain green does not pass.
  expect(difference("#2e7d32", playerPaint.red.main, "deuteranopia")).toBeLessThan(0.12);
});
