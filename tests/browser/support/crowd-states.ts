/** The states of the table that look different with six players. */
import { Game, type Options, type Position } from "hexshore/engine";
import { plenty, secondPart, settledGame } from "./positions.ts";
import type { State } from "./states.ts";

const eight = { hand: { lumber: 2, brick: 2, wool: 1, grain: 1, ore: 2 } };

export function crowdStates(names: string[] = []): Record<string, State> {
  const players = [10, 10, 8, 6, 10, 12].map((target, seat) => ({
    target,
    ...(names.length > 0 && { name: names[seat % names.length] }),
  }));
  const holdings = [{ hand: plenty, cards: { knight: 1 }, knights: 3 }, eight, eight, eight, eight, eight];
  const six = (options: Partial<Options> = {}, position: Partial<Position> = {}) =>
    settledGame(holdings, { players, ...options }, position);
  const after = (game: Game, ...moves: Parameters<Game["apply"]>[]) => {
    for (const move of moves) game.apply(...move);
    return game;
  };
  const seven = (options: Partial<Options> = {}) =>
    after(six(options, { phase: "roll" }), [0, { type: "roll" }, { dice: [3, 4] }]);
  const drafting =
    (seat: number): State["reach"] =>
    async (table) => {
      await table.press(seat, "trade");
      await table.press(seat, "give", "wool");
      await table.press(seat, "get", "ore");
    };

  return {
    "six: trade": { game: six, reach: drafting(0) },
    "six: second part": { game: () => secondPart(holdings, { players }), reach: drafting(3) },
    "six: answers": {
      game() {
        const game = after(six(), [
          0,
          { type: "offer", give: { lumber: 2, brick: 1 }, get: { wool: 1, ore: 1 } },
        ]);
        const offer = game.view(null).offers[0]?.id ?? Number.NaN;
        return after(
          game,
          [1, { type: "accept", offer }],
          [2, { type: "offer", give: { ore: 1 }, get: { brick: 3 }, replyTo: offer }],
          [3, { type: "accept", offer }],
          [4, { type: "decline", offer }],
          [5, { type: "accept", offer }],
        );
      },
    },
    "six: discard": { game: seven },
    "six: friendly robber": {
      game: () => after(six({ houseRules: { friendlyRobber: true } }), [0, { type: "play-knight" }]),
    },
    "six: five victims": {
      game: () => seven({ scenario: "pirate-islands", houseRules: { handLimit: 120 } }),
    },
    "six: wonders": {
      game: () =>
        Game.arrange({ scenario: "wonders", players, seed: 1 }, { players: players.map(() => ({})) }),
      reach: (table) => table.press(0, "wonders"),
    },
    "six: ending": {
      game() {
        const game = six({ players: players.with(0, { ...players[0], target: 5 }) });
        return after(game, [0, { type: "build-city", at: game.view(null).places.city[0] ?? "" }]);
      },
    },
  };
}
