import { expect, test } from "vitest";
import { describePlace, type placeName, placeWithPips } from "../../../www/board/describe.ts";
import { wordsIn } from "../../../www/text/words.ts";

const board = {
  hexes: [
    { at: "a1", terrain: "forest", number: 10 },
    { at: "a2", terrain: "mountains", number: 4 },
    { at: "a3", terrain: "desert", number: null },
    { at: "b1", terrain: "gold", number: 8 },
    { at: "b2", terrain: "sea", number: null },
  ],
  harbors: [{ at: "a1/NE", kind: "any" }],
} as Parameters<typeof placeName>[0];

test.each([
  ["a1:SE", "the 8-4-10, 11 pips"],
  ["a1:NE", "the 4-10 with the 3:1 harbor, 6 pips"],
  ["a1:NW", "a corner of the lumber 10, 3 pips"],
  ["a3:NE", "a corner of the desert"],
  ["a1/E", "the edge between the 4 and the 10"],
  ["a2/E", "the edge of the ore 4"],
  ["b1/E", "the coast of the gold 8"],
  ["b2/SE", "the open sea"],
  ["a2", "the ore 4, 3 pips"],
  ["a3", "the desert"],
])("players call %s %s", (at, name) => {
  expect(placeWithPips(board, at, wordsIn.en)).toBe(name);
});

test("a corner goes by its numbers in every language", () => {
  expect(placeWithPips(board, "a1:SE", wordsIn.ko)).toBe("8-4-10 자리, 확률 점 11개");
  expect(placeWithPips(board, "a1:SE", wordsIn["zh-Hant"])).toBe("8-4-10 路口，11 個機率點");
});

test("a screen reader still hears all that a place touches", () => {
  expect(describePlace(board, "a1:NE", wordsIn.en)).toBe("forest 10, mountains 4, sea, 3:1 harbor");
});
