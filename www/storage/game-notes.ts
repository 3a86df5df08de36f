/** What the page knows of a game beside its save: how it came about, and what help was taken. */
import type { Level } from "../engine/index.ts";
import { levels } from "../engine/players.ts";
import { fields, isCount, listOf, oneOf, textsOf } from "./web-storage.ts";

/** Stored marks are any text, so that a later release can add to these. */
export const marks = ["hints", "takeover", "lower-goal", "repeat", "played-on"] as const;

export type Mark = (typeof marks)[number];

/** How one player did in one game. */
export type Outcome = { place: number; points: number; turns: number };

/** A result to beat. `name` is empty for someone who gave none. */
export type Rival = Outcome & { name: string; marks: string[] };

export type GameNotes = {
  marks: string[];
  /** Who played each seat before the first takeover. Null is a person. */
  lineup?: (Level | null)[] | undefined;
  /** The date of the daily board that this is. */
  daily?: string | undefined;
  challenge?: { seat: number; rival: Rival } | undefined;
};

/** A day of the calendar, as 2027-01-31. */
export const isDate = (value: unknown): value is string =>
  typeof value === "string" &&
  /^[2-9]\d{3}-\d\d-\d\d$/.test(value) &&
  new Date(value).toJSON()?.startsWith(value) === true;

export function rivalFrom(stored: unknown): Rival | undefined {
  const { name, place, points, turns, marks } = fields(stored);
  const isWhole = typeof name === "string" && isCount(place) && isCount(points) && isCount(turns);
  return isWhole && place > 0 ? { name, place, points, turns, marks: textsOf(marks) } : undefined;
}

/** Reads each field by itself. A game of the first release has none. */
export function notesFrom(stored: unknown): GameNotes {
  const { marks, lineup, daily, challenge } = fields(stored);
  const { seat, rival: result } = fields(challenge);
  const rival = rivalFrom(result);
  return {
    marks: textsOf(marks),
    lineup: lineup ? listOf(lineup).map((level) => oneOf(levels, level) ?? null) : undefined,
    daily: isDate(daily) ? daily : undefined,
    challenge: rival && isCount(seat) ? { seat, rival } : undefined,
  };
}

/** Such a game began as a copy of another, by someone who could see every hand. */
export const wasPlayedOn = (stored: unknown): boolean => notesFrom(stored).marks.includes("played-on");

/** Help that either knows of stays known, and so does the earlier lineup. */
export const joinedNotes = (earlier: GameNotes, later: GameNotes): GameNotes => ({
  marks: [...new Set([...earlier.marks, ...later.marks])],
  lineup: earlier.lineup ?? later.lineup,
  daily: earlier.daily ?? later.daily,
  challenge: earlier.challenge ?? later.challenge,
});
