/** Hands, dice and scores in Cities & Knights. */
import { expect, test } from "vitest";
import { Game, type Options, type Position } from "../../../www/engine/index.ts";
import { diceToEnter } from "../../../www/table/dice.ts";
import { DEEP_TRAY, TRAY_DEPTH } from "../../../www/table/edges.ts";
import { confirmDiscards, tapHand } from "../../../www/table/hand-taps.ts";
import { handCount, holdings, scoreParts } from "../../../www/table/parts/scores.ts";
import { taskOf } from "../../../www/table/prompt.ts";
import { ringFor } from "../../../www/table/ring.ts";
import { bankOrder } from "../../../www/table/trading.ts";
import "../host/support.ts";
import { sitDown } from "./support.ts";

type Holdings = Position["players"][number];

const CITY = "c4:S";

function arranged([first, second]: Holdings[], options: Partial<Options> = {}, rest: Partial<Position> = {}) {
  const players = [{ cities: [CITY], ...first }, { cities: ["a2:SE"], ...second }, {}];
  const whole: Options = {
    scenario: "base",
    players: 3,
    seed: 1,
    expansions: ["cities-and-knights"],
    ...options,
  };
  return Game.arrange(whole, { ...rest, players });
}

test("real dice ask for three, and after Alchemist for the event die alone", async () => {
  const alchemist: Holdings = { citiesAndKnights: { progress: ["alchemist"] } };
  const table = await sitDown(arranged([alchemist], { dice: "manual" }, { phase: "roll" }));
  const asked = () => {
    const { view, words, trays } = table.now();
    return diceToEnter(view, words, trays.dice?.count).map(({ faces }) => faces.map(({ label }) => label));
  };
  const events = ["ship", "Science gate", "Trade gate", "Politics gate"].map((face) => `Event die: ${face}`);
  expect(asked()).toEqual([
    expect.arrayContaining(["Red die: 6"]),
    expect.arrayContaining(["Yellow die: 1"]),
    events,
  ]);
  await table.press(({ commands }) => commands.act(0, { type: "play-alchemist", red: 1, yellow: 2 }));
  expect(asked()).toEqual([events]);

  await table.press(({ view, words, trays, commands }) => {
    const gate = diceToEnter(view, words, 1)[0]?.faces.at(-1);
    if (trays.dice && gate) commands.enterDice(trays.dice, [gate.value]);
  });
  expect(table.now().view).toMatchObject({ lastRoll: [1, 2], citiesAndKnights: { lastEvent: "politics" } });
});

test("the bank's price follows the Trading House, the merchant and a fleet", async () => {
  const trader: Holdings = {
    citiesAndKnights: { improvements: { trade: 3 }, progress: ["merchant-fleet"] },
    hand: { ore: 2 },
  };
  const game = arranged([trader], {}, { citiesAndKnights: { merchant: { seat: 0, at: "c4" } } });
  expect(game.view(null).board.hexes.find(({ at }) => at === "c4")?.terrain).toBe("forest");
  game.apply(0, { type: "play-merchant-fleet", resource: "ore" });
  const context = (await sitDown(game)).now();
  const prices = (["coin", "lumber", "ore", "brick"] as const).map(
    (kind) => bankOrder(context, 0, { give: { [kind]: 1 }, get: { paper: 1 } })?.price,
  );
  expect(prices).toEqual([{ coin: 2 }, { lumber: 2 }, { ore: 2 }, { brick: 4 }]);
});

test("a discard for Saboteur names it, and takes commodities", async () => {
  const game = arranged([{ citiesAndKnights: { progress: ["saboteur"] } }, { hand: { coin: 3, ore: 1 } }]);
  game.apply(0, { type: "play-saboteur" });
  const table = await sitDown(game, { seating: "around" });
  expect(taskOf(table.now(), 1)).toBe("Saboteur: Discard 2 cards");
  for (const _ of [1, 2]) await table.press((context) => tapHand(context, 1, "coin"));
  await table.press((context) => confirmDiscards(context, 1));
  expect(table.now().view).toMatchObject({ phase: "main", bank: { coin: 11 } });
});

test("every point has its source, and nothing counts an army", async () => {
  const leader: Holdings = {
    hand: { paper: 9 },
    citiesAndKnights: {
      walls: [CITY],
      improvements: { science: 4 },
      metropolises: [{ track: "science", at: CITY }],
      progress: ["printer"],
      defender: 3,
    },
  };
  const game = arranged(
    [leader, { hand: { cloth: 9 } }],
    {},
    { citiesAndKnights: { merchant: { seat: 0, at: "c4" } } },
  );
  const context = (await sitDown(game)).now();
  const parts = Object.fromEntries(scoreParts(context, 0).map(({ label, count }) => [label, count]));
  expect(parts).toEqual({ Cities: 2, Metropolises: 2, "Defender of Catan": 3, Printer: 1, Merchant: 1 });
  expect(context.view.players[0]?.points).toBe(9);
  expect(holdings(context, 0).map(({ label, award }) => award ?? label)).toEqual([
    "Defence",
    "Science metropolis",
    "Trade level",
    "Politics level",
    "Route length",
    "Cities",
    "Settlements",
  ]);
  expect(handCount(context, 0)).toMatchObject({ count: 9, limit: 9, warning: undefined });
  expect(handCount(context, 1)).toMatchObject({ label: "Hand (limit 7)", warning: "A 7 would take 4" });
});

test("trays grow by a row only while eight kinds are discarded in one that is too short", () => {
  const seven = (options: Partial<Options>) => {
    const game = arranged([{ hand: { wool: 8 } }], options, { phase: "roll" });
    const before = game.view(null);
    game.apply(0, { type: "roll" }, { dice: [3, 4, 1] });
    return [before, game.view(null)];
  };
  const depths = (options: Partial<Options>, trays: number) =>
    seven(options).map((view) => ringFor(view, trays, { width: 1024, height: 640 }, false).depth);
  expect(depths({}, 6)).toEqual([TRAY_DEPTH, DEEP_TRAY]);
  expect(depths({}, 4)).toEqual([TRAY_DEPTH, TRAY_DEPTH]);
  expect(depths({ expansions: [] }, 6)).toEqual([TRAY_DEPTH, TRAY_DEPTH]);
});
