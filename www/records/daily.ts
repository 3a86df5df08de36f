/**
 * One board for each date, for good. Nothing in this file may change what a date gives, so it has lists of its own,
 * which never grow, and leaves no option to a default.
 */
import type { Options } from "../engine/index.ts";
import { digest } from "./digest.ts";

/** In turn, a day each. New World is left out, because its players may deal again. */
const BOARDS = [
  { scenario: "base", layout: "variable", target: 10 },
  { scenario: "new-shores", layout: "variable", target: 14 },
  { scenario: "cloth-for-catan", layout: "variable", target: 14 },
  { scenario: "four-islands", layout: "variable", target: 14 },
  { scenario: "wonders", layout: "variable", target: 10 },
  { scenario: "fog-islands", layout: "variable", target: 12 },
  { scenario: "pirate-islands", layout: "printed", target: 10 },
  { scenario: "through-the-desert", layout: "variable", target: 14 },
  { scenario: "forgotten-tribe", layout: "variable", target: 14 },
] as const;
const CAPTAINS = ["seafarer", "city-builder", "road-builder", "card-buyer", "trader", "raider"] as const;
const COLORS = ["red", "blue", "white", "orange"] as const;
const DAY_MS = 86_400_000;

/** By the device's own calendar. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** The person's seat, and the game without anyone's name. */
export function dailyGame(date: string) {
  // The high bits, which are the best mixed.
  const draw = (what: string) => Number(digest(`${date} ${what} of the day`) >> 16n);
  const seat = draw("seat") % COLORS.length;
  const captains = CAPTAINS.toSorted((a, b) => draw(a) - draw(b));
  const options = {
    ...(BOARDS[(Date.parse(date) / DAY_MS) % BOARDS.length] ?? BOARDS[0]),
    players: COLORS.map((color, at) =>
      at === seat ? { color } : { color, bot: "normal" as const, captain: captains[at] },
    ),
    first: 0,
    starts: "placed",
    edition: "korean",
    dice: "random",
    houseRules: { friendlyRobber: false, handLimit: 7 },
    equalNumbersApart: false,
    seed: draw("seed"),
  } satisfies Options;
  return { seat, options };
}
