import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScenario, Game, scenarios, scenarioToml, suggest, winChances } from "hexshore/engine";
import { assertRefuses } from "./support.mjs";

const options = { scenario: "new-shores", players: 3, seed: 1 };
const circular = {};
circular.self = circular;
const hostile = {
  get type() {
    throw new Error("no");
  },
};
const nested = JSON.parse(`${"[".repeat(500)}${"]".repeat(500)}`);
const junk = [Number.NaN, Infinity, -1, 1.5, 2 ** 53, "0", "", true, [0], [["roll"]], nested, { a: 1 }];
const notData = [() => {}, Symbol("s"), 1n, circular, hostile];

function table() {
  const players = [{ settlements: ["c3:N"], hand: { lumber: 1, brick: 1 } }];
  return Game.arrange(options, { phase: "roll", players });
}

/** Runs the calls, and then checks that the game is as it was and still plays. */
function unharmed(calls) {
  const game = table();
  const before = game.save();
  calls(game);
  assert.equal(game.save(), before);
  assert.equal(game.apply(0, { type: "roll" })[0].type, "rolled");
}

test("a seat that is not one is refused by every method", () =>
  unharmed((game) => {
    for (const seat of [...junk, ...notData, 3, 256, undefined]) {
      for (const method of ["view", "actions", "history", "undo"])
        assertRefuses(() => game[method](seat), "bad-seat");
      assertRefuses(() => game.apply(seat, { type: "roll" }), "bad-seat");
      assertRefuses(() => game.setPlayer(seat, {}), "bad-seat");
    }
    assertRefuses(() => game.apply(null, { type: "roll" }), "bad-seat");
    assertRefuses(() => game.apply(1, { type: "roll" }), "not-your-turn");
  }));

test("a malformed action is refused", () =>
  unharmed((game) => {
    const fields = [
      { type: "fly" },
      { type: "roll", at: "c3:N" },
      { type: "build-road" },
      { type: "build-road", at: null },
      { type: "build-road", at: "c3:N" },
      { type: "steal" },
      { type: "steal", from: Number.NaN },
      { type: "pick", resource: "gold" },
      { type: "pick", resource: { ore: null } },
      ["roll"],
      ["build-road", "c3/E"],
      { type: "offer", give: { ore: -1 }, get: { wool: 1 } },
      { type: "offer", give: { ore: 1 }, get: { wool: Number.NaN } },
      { type: "offer", give: { ore: 1 }, get: { wool: 1 }, to: [9] },
    ];
    for (const action of [...junk, ...notData, ...fields, null, undefined, "roll"]) {
      assertRefuses(() => game.apply(0, action), "bad-input");
      assert.equal(game.refusal(0, action).code, "bad-input");
    }
    assertRefuses(() => game.apply(0, { type: "build-road", at: "k9/E" }), "bad-place", { at: "k9/E" });
    assertRefuses(() => game.apply(0, { type: "end-turn" }), "wrong-phase", { phase: "roll" });
  }));

test("chance that is malformed or cannot happen is refused, and spends no dice", () =>
  unharmed((game) => {
    for (const chance of [...junk, ...notData, { dice: [1, Number.NaN] }, { tiles: ["F7"] }, []]) {
      assertRefuses(() => game.apply(0, { type: "roll" }, chance), "bad-input");
    }
    for (const dice of [[0, 1], [7, 1], [3]]) {
      assertRefuses(() => game.apply(0, { type: "roll" }, { dice }), "impossible-chance");
    }
  }));

test("a step that the game does not have is refused", () =>
  unharmed((game) => {
    for (const step of [...junk, null]) {
      assertRefuses(() => game.view(0, step), "bad-step");
      assertRefuses(() => game.history(0, step), "bad-step");
    }
    assertRefuses(() => game.view(0, 1), "bad-step");
  }));

test("a refused change of player changes neither the name nor the bot", () =>
  unharmed((game) => {
    assertRefuses(() => game.setPlayer(0, { name: "가".repeat(25), bot: "easy" }), "name-too-long", {
      limit: 24,
    });
    assertRefuses(() => game.setPlayer(0, { name: "Ann", bot: "clever" }), "bad-input");
  }));

test("options that make no game are refused, each by its own code", () => {
  const cases = [
    [{ scenario: "atlantis" }, "bad-input"],
    [{ seed: Number.NaN }, "bad-input"],
    [{ colour: "red" }, "bad-input"],
    [{ edition: { english: null } }, "bad-input"],
    [{ players: [["Ann", "red", null], {}, {}] }, "bad-input"],
    [{ players: 1 }, "bad-player-count"],
    [{ players: 7 }, "bad-player-count"],
    [{ players: [{ color: "red" }, { color: "red" }, {}] }, "color-taken"],
    [{ players: [{ name: "x".repeat(25) }, {}, {}] }, "name-too-long"],
    [{ first: 3 }, "bad-seat"],
    [{ target: 0 }, "bad-target"],
    [{ starts: "printed" }, "no-printed-starts"],
    [{ scenario: "pirate-islands", layout: "variable" }, "no-variable-layout"],
    [{ scenario: { toml: "map = 'F7'" } }, "bad-scenario"],
  ];
  for (const [change, code] of cases) assertRefuses(() => Game.create({ ...options, ...change }), code);
  assertRefuses(() => Game.arrange(options, { players: [{ hand: { ore: 20 } }] }), "bad-position");
});

test("no function takes junk", () => {
  const view = table().view(0);
  for (const value of [...junk, ...notData]) {
    assertRefuses(() => Game.create(value), "bad-input");
    assertRefuses(() => Game.arrange(options, value), "bad-input");
    assertRefuses(() => scenarios(value), "bad-input");
    assertRefuses(() => scenarioToml(value, 3), "bad-input");
    assertRefuses(() => suggest(value), "bad-input");
    assertRefuses(() => winChances(value), "bad-input");
    assertRefuses(() => suggest(view, value), "bad-input");
    assertRefuses(() => Game.load(value), typeof value === "string" ? "not-a-save" : "bad-input");
    if (typeof value !== "string") assertRefuses(() => checkScenario(value), "bad-input");
  }
});

test("a huge file is refused by its size", () => {
  assertRefuses(() => Game.load(" ".repeat(50e6)), "save-too-large", { limit: 16 * 1024 * 1024 });
  assert.equal(checkScenario("#".repeat(50e6))[0].code, "file-too-large");
  assert.throws(
    () => Game.create({ ...options, scenario: { toml: "🌊".repeat(25e6) } }),
    ({ code, problems }) => code === "bad-scenario" && problems[0].code === "file-too-large",
  );
});

test("a huge scenario is never copied into the engine's memory", async () => {
  const { memory } = await (await import("../../dist/engine/hexshore.js")).default();
  const before = memory.buffer.byteLength;
  assertRefuses(() => Game.create({ ...options, scenario: { toml: "#".repeat(200e6) } }), "bad-scenario");
  assert.ok(memory.buffer.byteLength - before < 10e6);
});

test("a freed game refuses every call, and can be freed again", () =>
  unharmed(() => {
    const game = table();
    game.free();
    for (const method of ["view", "actions", "apply", "refusal", "history", "statistics", "undo", "save"]) {
      assertRefuses(() => game[method](0), "bad-input", { detail: "the game has been freed" });
    }
    game.free();
    game[Symbol.dispose]();
  }));

test("a file that nests too deeply is refused, and the engine still works", () =>
  unharmed(() => {
    const toml = `x=${`{${"a.".repeat(70)}a=`.repeat(50)}1${"}".repeat(50)}`;
    assert.equal(checkScenario(toml)[0].code, "not-toml");
    assertRefuses(() => Game.create({ ...options, scenario: { toml } }), "bad-scenario");
  }));

test("a damaged event in a save is refused with its fault", () => {
  const game = table();
  game.apply(0, { type: "roll" });
  const save = JSON.parse(game.save());
  const loadWith = (event) => () =>
    Game.load(JSON.stringify({ ...save, history: [{ ...save.history[0], events: [event] }] }));
  for (const [event, message] of [
    [{ type: "flew" }, /unknown variant `flew`/],
    [{ seat: 0 }, /missing field `type`/],
    [{ type: "rolled", seat: 0 }, /missing field `dice`/],
    [{ type: "passed" }, /missing field `seat`/],
    [{ type: "bank-short", resource: { ore: null } }, /expected a string/],
    [["redealt"], /expected keys and values/],
  ]) {
    assert.throws(loadWith(event), { code: "save-damaged", message });
  }
  assert.doesNotThrow(loadWith({ type: "redealt", note: "an unknown key" }));
});
