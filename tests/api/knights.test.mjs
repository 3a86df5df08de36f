// Cities & Knights across the boundary. Its rules are tested in Rust.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Game, suggest, winChances } from "hexshore/engine";

await init();
const options = { scenario: "base", players: 3, seed: 5, expansions: ["cities-and-knights"] };

test("bots play a game to its goal, and its save loads", () => {
  const game = Game.create(options);
  assert.deepEqual(game.view(0).players[0].hand, {
    ...{ lumber: 0, brick: 0, wool: 0, grain: 0, ore: 0 },
    ...{ paper: 0, cloth: 0, coin: 0 },
  });
  for (let view = game.view(null); view.phase !== "over"; view = game.view(null)) {
    const [seat] = view.waitingFor;
    game.apply(seat, suggest(game.view(seat)).action);
  }
  const view = game.view(null);
  assert.equal(view.ending, "target");
  assert.equal(winChances(view)[view.winners[0]], 1);
  assert.ok(game.history(null).some(({ type }) => type === "barbarians-attacked"));
  assert.deepEqual(Game.load(game.save()).view(null), view);
});

test("refusals carry their codes and details", () => {
  const fog = { ...options, scenario: "fog-islands" };
  assert.throws(() => Game.create(fog), { code: "unsuitable-map", obstacle: "fog", message: /has fog/ });
  assert.throws(() => Game.create({ ...options, expansions: ["traders"] }), { code: "bad-input" });
  const game = Game.arrange(options, { players: [{ citiesAndKnights: { progress: ["warlord"] } }] });
  assert.throws(() => game.apply(0, { type: "improve", track: "trade" }), { code: "needs-city" });
  for (const action of [
    { type: "improve" },
    { type: "improve", track: { trade: null } },
    { type: "pass", at: 1 },
  ])
    assert.throws(() => game.apply(0, action), { code: "bad-input" });
  assert.equal(game.view(0).players[0].progress[0].cannotPlay, "needs-own-knight");
});
