import { expect, test } from "vitest";
import { keyOf, placesOf } from "../../../www/board/geometry.ts";

test("every name of a place has one key, and every place of the largest map its own", () => {
  expect(new Set(["c4:S", "d3:NE", "d4:NW"].map(keyOf)).size).toBe(1);
  expect(keyOf("c4/SE")).toBe(keyOf("d4/NW"));

  const hexes = [..."abcdefghijkl"].flatMap((row) =>
    Array.from({ length: 12 }, (_, i) => ({ at: row + (i + 1) })),
  );
  const places = (["hex", "corner", "side"] as const).map((kind) => placesOf(hexes, kind));
  // Euler's formula: hexes + corners - sides = 1.
  expect(places.map(({ length }) => length)).toEqual([144, 336, 479]);
  expect(new Set(places.flat().map(keyOf)).size).toBe(144 + 336 + 479);
});
