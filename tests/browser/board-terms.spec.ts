import { expect, test } from "@playwright/test";
import { keyOf, placesOf } from "../../www/board/geometry.ts";
import { particle } from "../../www/text/ko/particles.ts";
import { wordsIn } from "../../www/text/words.ts";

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

test("a Korean particle follows the last sound of a word", () => {
  const subjects = ["빨강", "민수", "Tom", "Anna", "Paul", 3, 2, "지은!", "小明"].map((word) =>
    particle(word, "이/가"),
  );
  expect(subjects).toEqual([
    "빨강이",
    "민수가",
    "Tom이",
    "Anna가",
    "Paul이",
    "3이",
    "2가",
    "지은!이",
    "小明이(가)",
  ]);
  expect(["밀", "흙", "나무"].map((word) => particle(word, "으로/로"))).toEqual(["밀로", "흙으로", "나무로"]);
});

test("cards are counted in each language", () => {
  const cards = { ore: 1, wool: 2, brick: 0 };
  expect(Object.values(wordsIn).map(({ terms }) => terms.cards(cards))).toEqual([
    "2 wool and 1 ore",
    "양 2장, 철 1장",
    "2 張羊毛、1 張礦石",
  ]);
});
