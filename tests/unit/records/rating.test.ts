import { expect, test } from "vitest";
import { Game, type Level, suggest } from "../../../www/engine/index.ts";
import type { Played } from "../../../www/records/figures.ts";
import { levelRatings, ratingOf } from "../../../www/records/rating.ts";
import "../host/support.ts";

function game(bot: string, place: number, botPlaces = place === 1 ? [2, 3, 4] : [1, 3, 4]): Played {
  const own = { person: "Ann", bot: null, place, points: 9 };
  const bots = botPlaces.map((each) => ({ person: null, bot, place: each, points: 5 }));
  const scenario = { id: "base", name: "" };
  return { own, result: { id: "", endedAt: 0, scenario, turns: 60, seats: [own, ...bots], marks: [] } };
}

test("a tie with the best bot lies halfway between a win and a loss", () => {
  // 900 has a chance of 15.8% against three of 1000, and the first stake is 200.
  const after = (played: Played) => ratingOf([played])?.rating;
  expect([after(game("normal", 1)), after(game("normal", 2))]).toEqual([1068, 868]);
  expect(after(game("normal", 1, [1, 3, 4]))).toBe(968);
  expect(after(game("normal", 2, [2, 4, 5]))).toBe(968);
  expect(after(game("normal", 2, [1, 2, 4]))).toBe(868);
});

test.each([
  ["easy", 762],
  ["normal", 1000],
  ["hard", 1183],
  ["expert", 1288],
])("whoever wins one game in four against %s bots is rated near %d", (level, rating) => {
  const found = ratingOf(Array.from({ length: 202 }, (_, index) => game(level, index % 4 === 0 ? 1 : 2)));
  expect(Math.abs((found?.rating ?? 0) - rating)).toBeLessThan(15);
  expect(found?.suggested).toBe(level);
});

test("wins lead up the levels one at a time, and losses down", () => {
  const after = (...games: Played[]) => ratingOf(games)?.suggested;
  expect(after(game("easy", 1))).toBe("normal");
  expect(after(game("normal", 1), game("normal", 1))).toBe("hard");
  expect(after(game("normal", 2), game("normal", 2))).toBe("easy");
  expect(after(game("hard", 2))).toBe("normal");
});

function wins(level: Level, others: Level, seed: number): boolean {
  const played = Game.create({ scenario: "base", players: 4, seed, first: seed % 4, layout: "variable" });
  let view = played.view(null);
  for (; view.phase !== "over"; view = played.view(null)) {
    const seat = view.waitingFor.find((each) => each !== view.active) ?? view.active;
    played.apply(seat, suggest(played.view(seat), { level: seat === 0 ? level : others, seed }).action);
  }
  played.free();
  return view.winners.includes(0);
}

test.runIf(process.env.HEXSHORE_FULL).each([
  ["normal", "easy", 80],
  ["hard", "normal", 60],
] as const)(
  "the ratings foretell how often a %s bot beats three %s ones",
  { timeout: 900_000 },
  (level, others, games) => {
    const foretold = 1 / (1 + 3 * 10 ** ((levelRatings[others] - levelRatings[level]) / 400));
    const won = Array.from({ length: games }, (_, seed) => wins(level, others, seed)).filter(Boolean).length;
    expect(Math.abs(won / games - foretold)).toBeLessThan(
      2.5 * Math.sqrt((foretold * (1 - foretold)) / games),
    );
  },
);
