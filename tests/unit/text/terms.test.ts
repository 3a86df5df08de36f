import { expect, test } from "vitest";
import { particle } from "../../../www/text/ko/particles.ts";
import { wordsIn } from "../../../www/text/words.ts";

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

/** Every message of a catalogue. One that is a function is read as its source. */
function sentences(part: unknown): string[] {
  return typeof part === "object" && part ? Object.values(part).flatMap(sentences) : [String(part)];
}

for (const [language, term, rivals] of [
  ["ko", "교두보", /상륙 지점/],
  ["ko", "전력", /선단의 힘/],
  ["ko", "다시 깔", /다시 섞/],
  ["zh-Hant", "換一張", /重發|重新排列/],
  ["zh-Hant", "灘頭堡", /灘頭(?!堡)/],
] as const) {
  test(`${language} has one term for ${term}`, () => {
    const all = sentences(wordsIn[language]);
    expect(all.filter((sentence) => sentence.includes(term)).length).toBeGreaterThan(1);
    expect(all.filter((sentence) => rivals.test(sentence))).toEqual([]);
  });
}

test("no Chinese hint names the route award, whose name depends on the scenario", () => {
  expect(sentences(wordsIn["zh-Hant"].hints).join()).not.toMatch(/最長(道路|商路)/);
});
