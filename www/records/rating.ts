/** Elo's scale, for a table: a player's chance of coming first is their share of all the strengths at it. */
import type { Level } from "../engine/index.ts";
import { levels } from "../engine/players.ts";
import { oneOf } from "../storage/web-storage.ts";
import type { Played } from "./figures.ts";

const strength = (rating: number) => 10 ** (rating / 400);

/** How far above three equal opponents a player is who wins this share of the games. */
const lead = (share: number) => Math.round(400 * Math.log10((3 * share) / (1 - share)));

// From the win rates in docs/performance.md.
// The expert's is without offers, since people yield less to its haggling than bots do.
const HARD = 1000 + lead(0.489);
export const levelRatings: Record<Level, number> = {
  easy: 1000 - lead(0.567),
  normal: 1000,
  hard: HARD,
  expert: HARD + lead(0.379),
};

const FIRST_RATING = 900;

/** The first games move a rating most, so that it finds its level within an evening or two. */
const stake = (earlierGames: number) => Math.max(50, 800 / (4 + earlierGames));

export type Rating = { rating: number; games: number; suggested: Level };

/**
 * From the unmarked games with bots in them. To finish ahead of every bot is to win, whatever other people did,
 * and a tie with the best of them shares that win.
 */
export function ratingOf(played: Played[]): Rating | undefined {
  let [rating, games] = [FIRST_RATING, 0];
  for (const { result, own } of played) {
    const bots = result.seats.filter(({ bot }) => bot !== null);
    const known = bots.flatMap(({ bot }) => oneOf(levels, bot) ?? []);
    if (result.marks.length > 0 || bots.length === 0 || known.length < bots.length) continue;
    const opposition = known.reduce((sum, level) => sum + strength(levelRatings[level]), 0);
    const expected = strength(rating) / (strength(rating) + opposition);
    const level = bots.filter(({ place }) => place === own.place).length;
    const won = bots.some(({ place }) => place < own.place) ? 0 : 1 / (1 + level);
    rating += stake(games++) * (won - expected);
  }
  const distance = (level: Level) => Math.abs(levelRatings[level] - rating);
  const suggested = levels.reduce((best, level) => (distance(level) < distance(best) ? level : best));
  return games > 0 ? { rating: Math.round(rating), games, suggested } : undefined;
}
