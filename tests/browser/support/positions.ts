import { Game, type Options, type Position, type Seat } from "hexshore/engine";
import "./script.ts";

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

export const plenty = { lumber: 3, brick: 3, wool: 4, grain: 3, ore: 3 };
