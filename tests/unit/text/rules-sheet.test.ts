import init, { Game } from "hexshore/engine";
import { expect, test } from "vitest";

await init();

test("N6: a full line for six has the 10 ships that the rules sheet names", () => {
  const players = Array(6)
    .fill({})
    .with(0, { hand: { lumber: 12, wool: 12 } });
  const game = Game.arrange({ scenario: "pirate-islands", players: 6, seed: 1 }, { players });
  const shipsOf = () => game.view(null).pieces.filter(({ seat, kind }) => seat === 0 && kind === "ship");
  for (let [at] = game.view(null).places.ship; at; [at] = game.view(null).places.ship)
    game.apply(0, { type: "build-ship", at });
  expect(game.view(null).mechanics.fortresses?.[0]?.canAttack).toBe(true);
  expect(shipsOf()).toHaveLength(10);
  expect(game.view(null).mechanics.fortresses?.[0]?.ships).toBe(10);
});
