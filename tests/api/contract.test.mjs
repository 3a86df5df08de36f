import assert from "node:assert/strict";
import { test } from "node:test";
import * as engine from "hexshore/engine";
import { assertRefuses } from "./support.mjs";

const { Game, checkScenario, scenarios, scenarioToml } = engine;
const none = { lumber: 0, brick: 0, wool: 0, grain: 0, ore: 0 };

test("the module exports its public names and no others", () => {
  assert.deepEqual(Object.keys(engine), [
    "Game",
    "checkScenario",
    "default",
    "scenarioToml",
    "scenarios",
    "suggest",
    "winChances",
  ]);
});

test("the scenarios are listed with each edition's targets", () => {
  const targets = (options) => scenarios(options).map(({ target }) => target);
  assert.deepEqual(scenarios()[1], { id: "new-shores", players: [2, 3, 4, 5, 6], target: 14 });
  assert.deepEqual(targets(), [10, 14, 14, 12, 14, 14, 14, 10, 10, 12]);
  assert.deepEqual(targets({ edition: "english" }), [10, 14, 13, 12, 14, 13, 14, 10, 10, 12]);
});

test("a built-in's file is playable, and gives the built-in's board", () => {
  for (const { id, players: counts } of scenarios()) {
    for (const players of counts) {
      const toml = scenarioToml(id, players);
      const board = (scenario) => Game.create({ scenario, players, seed: 4 }).view(null).board;
      assert.deepEqual(checkScenario(toml), []);
      assert.deepEqual(board({ toml }), board(id));
    }
  }
});

test("paired turns, house rules and a seat's own goal cross the API, and reach a bot", () => {
  const options = {
    scenario: "base",
    players: [{}, {}, {}, { target: 7 }, {}],
    houseRules: { handLimit: 9 },
  };
  const game = Game.arrange(options, { players: [{}, {}, {}, { hand: { wool: 2 } }] });
  assert.deepEqual(game.apply(0, { type: "end-turn" }), [
    { type: "turn-started", step: 1, seat: 3, turn: 2, second: true },
  ]);
  const view = game.view(3);
  assert.deepEqual([view.active, view.phase, view.pair], [3, "main", { first: 0, second: 3, next: 1 }]);
  assert.deepEqual(view.houseRules, { friendlyRobber: false, handLimit: 9 });
  assert.deepEqual([view.target, view.players[3].target, view.players[4].color], [10, 7, "green"]);
  assert.deepEqual(engine.suggest(view).action, { type: "end-turn" });
  assertRefuses(() => Game.create({ ...options, houseRules: { handLimit: 6 } }), "bad-hand-limit");
  assertRefuses(() => Game.create({ ...options, houseRules: { friendly: true } }), "bad-input");
});

test("views and events are plain data, with every count listed and one name for each place", () => {
  const players = [{ settlements: ["d3:NE"], hand: { lumber: 1, brick: 1 } }];
  const game = Game.arrange({ scenario: "base", players: 4 }, { players });
  assert.deepEqual(game.apply(0, { type: "build-road", at: "d4/W" }), [
    { type: "built", step: 1, seat: 0, piece: "road", at: "d3/E", paid: { ...none, lumber: 1, brick: 1 } },
  ]);
  const view = game.view(0);
  assert.deepEqual(JSON.parse(JSON.stringify(view)), view);
  assert.deepEqual(
    view.pieces.map(({ at }) => at),
    ["d3/E", "c4:S"],
  );
  assert.deepEqual(view.players[0].hand, none);
  assert.deepEqual(
    view.players.map((player) => "hand" in player || "cards" in player),
    [true, false, false, false],
  );
  assert.deepEqual(game.refusal(0, { type: "buy-card" }).missing, { ...none, wool: 1, grain: 1, ore: 1 });
  assert.equal(game.refusal(0, { type: "end-turn" }), null);
});

test("colours default in order less the unused one, and a chosen one is only paint", () => {
  const view = (scenario, players) => Game.create({ scenario, players, seed: 1 }).view(null);
  const colors = (...game) => view(...game).players.map(({ color }) => color);
  assert.deepEqual(colors("base", 3), ["blue", "white", "orange"]);
  assert.deepEqual(colors("pirate-islands", 3), ["red", "blue", "orange"]);
  assert.deepEqual(colors("wonders", [{ color: "blue" }, {}, {}]), ["blue", "red", "white"]);
  assert.deepEqual(
    view("pirate-islands", [{ color: "white" }, {}, {}]).pieces,
    view("pirate-islands", 3).pieces,
  );
});

test("a seat can be renamed and handed over, and a save keeps that", () => {
  const game = Game.create({ scenario: "base", players: [{ name: "<b>안</b>", bot: "easy" }, {}, {}] });
  const seat = (of) => [of.view(null).players[0].name, of.view(null).players[0].bot];
  game.setPlayer(0, { bot: null });
  assert.deepEqual(seat(game), ["<b>안</b>", null]);
  game.setPlayer(0, { bot: "hard" });
  game.setPlayer(0, { name: "𝒜".repeat(24) });
  assert.deepEqual(seat(Game.load(game.save())), ["𝒜".repeat(24), "hard"]);
});

test("real dice must be supplied, and a deck deals each roll once", () => {
  const table = (dice) =>
    Game.arrange({ scenario: "pirate-islands", players: 3, dice, seed: 2 }, { phase: "roll", players: [] });
  assertRefuses(() => table("manual").apply(0, { type: "roll" }), "dice-needed", { count: 2 });
  assert.deepEqual(table("manual").apply(0, { type: "roll" }, { dice: [6, 5] })[0].dice, [6, 5]);

  const game = table("deck");
  const rolls = () => game.history(null).filter(({ type }) => type === "rolled");
  while (rolls().length < 72) {
    const [seat] = game.view(null).waitingFor;
    game.apply(seat, game.actions(seat)[0]);
  }
  for (const deck of [rolls().slice(0, 36), rolls().slice(36)]) {
    assert.equal(new Set(deck.map(({ dice }) => String(dice))).size, 36);
  }
});

test("games without a seed differ", () => {
  const map = () => Game.create({ scenario: "new-world", players: 3 }).view(null).board.hexes;
  assert.notDeepEqual(map(), map());
});
