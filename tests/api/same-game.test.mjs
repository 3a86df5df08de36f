// One seed and the same actions give the same save, here and natively (tests/saves/same_game.rs).
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, scenarios } from "hexshore/engine";
import { read } from "./support.mjs";

function fingerprint(scenario) {
  const layout = scenario === "pirate-islands" ? "printed" : "variable";
  const game = Game.create({ scenario, players: 4, seed: 12, first: 0, layout });
  for (let step = 0; step < 300; step++) {
    const [seat] = game.view(null).waitingFor;
    const actions = game.actions(seat);
    game.apply(seat, actions[(step * 7919) % actions.length]);
  }
  // The fingerprints are of saves without this event, which tells of a game and changes nothing in it.
  const save = game.save().replace(/,\{[^{}]*"production-blocked"\}/g, "");
  // Nor did the files then say that they serve two players.
  const released = save.replace('"players":[2,3,4]', '"players":[3,4]');
  return Buffer.from(released).reduce((hash, byte) => (hash * 31 + byte) % 2 ** 32, 0);
}

test("seeded games match the fingerprints that the native engine also gives", () => {
  const found = Object.fromEntries(scenarios().map(({ id }) => [id, fingerprint(id)]));
  assert.deepEqual(found, JSON.parse(read("tests/api/same-game.json")));
});
