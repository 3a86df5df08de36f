import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import type { Played } from "../../../www/screens/logbook/figures.ts";
import { levelRatings, ratingOf } from "../../../www/screens/logbook/rating.ts";

function game(bot: string, isWon: boolean): Played {
  const own = { person: "Ann", bot: null, place: isWon ? 1 : 2, points: 9 };
  const bots = [isWon ? 2 : 1, 3, 4].map((place) => ({ person: null, bot, place, points: 5 }));
  const scenario = { id: "base", name: "" };
  return { own, result: { id: "", endedAt: 0, scenario, turns: 60, seats: [own, ...bots], marks: [] } };
}

test("the levels' ratings give the win rates that the manual publishes", () => {
  const row =
    /^\| All \| ([\d.]+)%[^|]*\| ([\d.]+)%[^|]*\| ([\d.]+)%/m.exec(
      readFileSync("docs/performance.md", "utf8"),
    ) ?? [];
  const percent = (lead: number) => 100 / (1 + 3 * 10 ** (-lead / 400));
  expect(percent(levelRatings.expert - levelRatings.hard)).toBeCloseTo(Number(row[1]), 0);
  expect(percent(levelRatings.hard - levelRatings.normal)).toBeCloseTo(Number(row[2]), 0);
  expect(percent(levelRatings.normal - levelRatings.easy)).toBeCloseTo(Number(row[3]), 0);
});

test("whoever wins one game in four against a level is rated as that level", () => {
  for (const [level, rating] of Object.entries(levelRatings)) {
    const found = ratingOf(Array.from({ length: 202 }, (_, index) => game(level, index % 4 === 0)));
    expect(Math.abs((found?.rating ?? 0) - rating)).toBeLessThan(15);
    expect(found?.suggested).toBe(level);
  }
});

test("wins lead up the levels one at a time, and losses down", () => {
  const after = (...games: Played[]) => ratingOf(games)?.suggested;
  expect(after(game("easy", true))).toBe("normal");
  expect(after(game("normal", true), game("normal", true))).toBe("hard");
  expect(after(game("normal", false), game("normal", false))).toBe("easy");
  expect(after(game("hard", false))).toBe("normal");
});
