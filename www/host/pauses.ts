/** How long the bots leave each step on the table before they take the next. They think meanwhile. */
import type { GameEvent } from "../engine/index.ts";
import type { Pace } from "../protocol/pace.ts";

/** Enough to see a piece placed, or a card change hands. */
const USUAL_MS = 550;

const TO_FOLLOW_MS: Partial<Record<GameEvent["type"], number>> = {
  // The dice land, and their cards set off.
  rolled: 900,
  "award-moved": 900,
  monopolized: 900,
  // The dice land, the attack is staged, and the knights lie down.
  "barbarians-attacked": 4900,
  "city-lost": 1500,
  "metropolis-placed": 1200,
  "knight-displaced": 1000,
  "numbers-swapped": 1200,
  // Its headline says what the card does.
  "progress-played": 1800,
  "turn-started": 250,
  "bank-traded": 350,
  // Haggling is folded into its outcome, and cards that come one at a time into their sum.
  offered: 150,
  "offer-accepted": 150,
  "offer-declined": 100,
  "offer-closed": 100,
  discarded: 80,
  picked: 150,
};

const SHARE: Record<Pace, number> = { normal: 1, fast: 0.35, instant: 0 };
const HURRIED_SHARE = 0.1;

/** At the normal pace, for the last step of a log. */
export function timeToFollow(log: readonly GameEvent[]): number {
  const last = log.at(-1)?.step;
  const events = log.slice(log.findLastIndex(({ step }) => step !== last) + 1);
  const times = events.map(({ type }) => TO_FOLLOW_MS[type] ?? USUAL_MS);
  return times.length > 0 ? Math.max(...times) : USUAL_MS;
}

export const atPace = (ms: number, pace: Pace, isHurried: boolean): number =>
  ms * Math.min(SHARE[pace], isHurried ? HURRIED_SHARE : 1);
