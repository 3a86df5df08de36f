/** What the last roll paid each player. */
import { expect, test } from "vitest";
import { Game, type Options, type Position } from "../../../www/engine/index.ts";
import { lastPayout } from "../../../www/table/payout.ts";
import "../host/support.ts";

const diceFor = (total: number) => ({ dice: [Math.floor(total / 2), Math.ceil(total / 2)] });

/** Three players, of whom the first two have built on one hex of a terrain. Its number has just been rolled. */
function rolledOn(scenario: Options["scenario"], terrain: string, { robbed = false } = {}) {
  const options = { scenario, players: 3, seed: 1 };
  const { hexes } = Game.create(options).view(null).board;
  const hex = hexes.find((each) => each.terrain === terrain);
  if (!hex?.number) throw new Error(`There is no ${terrain}`);
  const players: Position["players"] = [{ cities: [`${hex.at}:S`] }, { settlements: [`${hex.at}:N`] }, {}];
  const game = Game.arrange(options, { phase: "roll", players, ...(robbed && { robber: hex.at }) });
  game.apply(0, { type: "roll" }, diceFor(hex.number));
  return { game, roll: hex.number, paid: (seat: number) => lastPayout(game.history(null), seat) };
}

test("each player is told of their own cards, until the next roll", () => {
  const { game, roll, paid } = rolledOn("base", "forest");
  game.apply(0, { type: "end-turn" });
  expect([0, 1, 2].map((seat) => paid(seat)?.cards)).toEqual([{ lumber: 2 }, { lumber: 1 }, {}]);
  expect(paid(2)).toEqual({ roll, cards: {}, goods: [], blocked: 0 });
  game.apply(1, { type: "roll" }, diceFor(7));
  expect(paid(0)).toEqual({ roll: 7, cards: {}, goods: [], blocked: 0 });
});

test("the robber's share is told only to those who missed it", () => {
  const { paid } = rolledOn("base", "forest", { robbed: true });
  expect([0, 1, 2].map((seat) => paid(seat)?.blocked)).toEqual([2, 1, 0]);
});

test("gold counts once it is picked", () => {
  const { game, paid } = rolledOn("new-shores", "gold");
  for (const resource of ["ore", "wool"] as const) game.apply(0, { type: "pick", resource });
  expect(paid(0)?.cards).toEqual({ ore: 1, wool: 1 });
});

test("a Year of Plenty is not the roll's doing", () => {
  const game = Game.arrange(
    { scenario: "base", players: 3, seed: 1 },
    { phase: "roll", players: [{ cards: { "year-of-plenty": 1 } }, {}, {}] },
  );
  expect(lastPayout(game.history(null), 0)).toBeUndefined();
  game.apply(0, { type: "roll" }, diceFor(4));
  game.apply(0, { type: "play-year-of-plenty" });
  game.apply(0, { type: "pick", resource: "ore" });
  expect(lastPayout(game.history(null), 0)?.cards).toEqual({});
});
