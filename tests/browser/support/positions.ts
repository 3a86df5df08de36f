import { Game, type Options, type Piece, type Position, type Seat } from "hexshore/engine";
import { suggestedMove } from "./script.ts";

type Holdings = Position["players"][number];

/** Corners of the base board that are far enough apart, each with a road. */
const homes: Holdings[] = [
  { settlements: ["b2:S", "d2:S"], roads: ["b2/SE", "d2/SE"] },
  { settlements: ["b4:S", "d4:S"], roads: ["b4/SE", "d4/SE"] },
  { settlements: ["a3:S", "c3:S"], roads: ["a3/SE", "c3/SE"] },
  { settlements: ["b1:S", "d1:S"], roads: ["b1/SE", "d1/SE"] },
];

/** A base game past its set-up, with seat 0 on turn and the given cards in each seat's hand. */
export function midGame(
  holdings: Holdings[],
  options: Partial<Options> = {},
  position: Partial<Position> = {},
): Game {
  const count = Array.isArray(options.players) ? options.players.length : 4;
  const players = homes.slice(0, count).map((home, seat: Seat) => ({ ...home, ...holdings[seat] }));
  return Game.arrange({ scenario: "base", players: 4, seed: 1, ...options }, { ...position, players });
}

/** A game for any number as the bots would set it up, with seat 0 on turn and the given cards in each hand. */
export function settledGame(
  holdings: Holdings[],
  options: Partial<Options> = {},
  position: Partial<Position> = {},
): Game {
  const whole: Options = { scenario: "base", players: 6, seed: 1, first: 0, ...options };
  const game = Game.create(whole);
  while (game.view(null).turn === 0) {
    const { seat, action } = suggestedMove(game);
    game.apply(seat, action);
  }
  const built = game.history(null).filter((event) => event.type === "built");
  const players = game.view(null).players.map((_, seat): Holdings => {
    const placesOf = (piece: Piece) =>
      built.filter((each) => each.seat === seat && each.piece === piece).map(({ at }) => at);
    return {
      settlements: placesOf("settlement"),
      cities: placesOf("city"),
      roads: placesOf("road"),
      ships: placesOf("ship"),
      ...holdings[seat],
    };
  });
  return Game.arrange(whole, { ...position, players });
}

/** Six players. Seat 0 has ended its turn, and seat 3 has the second part. */
export function secondPart(holdings: Holdings[], options: Partial<Options> = {}): Game {
  const game = settledGame(holdings, options);
  game.apply(0, { type: "end-turn" });
  return game;
}

export const plenty = { lumber: 3, brick: 3, wool: 4, grain: 3, ore: 3 };

/** The Forgotten Tribe. Seat 0 has just found a harbor and has no coast for it, but can settle on one. */
export function keptHarbor(players: Options["players"] = 4): Game {
  const finder = { settlements: ["d3:N"], roads: ["c5/NW"], ships: ["a2/W"], hand: plenty };
  const game = Game.arrange(
    { scenario: "forgotten-tribe", players, seed: 1 },
    { players: [finder, {}, {}, {}] },
  );
  game.apply(0, { type: "build-ship", at: "a2/NW" });
  return game;
}

/** The Pirate Islands for three. The fleet has beaten seats 0 and 1, and seat 0 chooses which of them pays. */
export function doubleRaid(players: Options["players"] = 3): Game {
  // Seat 0's printed settlement already stands on the fleet's way.
  const beaten = [{ hand: { ore: 3 } }, { settlements: ["b5:S"], hand: { wool: 3 } }];
  const game = Game.arrange(
    { scenario: "pirate-islands", players, seed: 1 },
    { phase: "roll", pirate: "a4", players: [...beaten, {}] },
  );
  game.apply(0, { type: "roll" }, { dice: [2, 3] });
  return game;
}

/** The Pirate Islands. Seat 0's line has reached its fortress. */
export function atTheGate(warships: number, players: Options["players"] = 4): Game {
  const ships = ["a5/SE", "a5/SW", "a4/SE", "a4/SW", "a3/E", "a3/NE", "a3/NW", "a2/NE"];
  return Game.arrange(
    { scenario: "pirate-islands", players, seed: 1 },
    { players: [{ ships, warships }, {}, {}, {}] },
  );
}
