import init, { Game } from "hexshore/engine";
import { expect, test } from "vitest";
import { wordsIn } from "../../../www/text/words.ts";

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

test("K2, K3: the box of Cities & Knights holds what the rules sheet says", () => {
  const view = Game.create({ scenario: "base", players: 3, expansions: ["cities-and-knights"] }).view(null);
  expect(wordsIn.en.knights.rules.supplies(12)).toMatch(
    /deck 18 cards.* 3 city walls, and 2 knights of each/,
  );
  expect(view.citiesAndKnights).toMatchObject({
    decks: { science: 18, trade: 18, politics: 18 },
    players: Array(3).fill({ wallsLeft: 3, knightsLeft: [2, 2, 2] }),
  });
});
