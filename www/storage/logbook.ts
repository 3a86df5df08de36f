/** The record of people and finished games. docs/logbook.md has its format. */
import { isDate } from "./game-notes.ts";
import { fields, isCount, listOf, textsOf } from "./web-storage.ts";

const FORMAT = 1;

/** `formerly` has the names that were changed to this one or merged into it. */
export type Person = { name: string; formerly: string[] };

/** A seat with neither a person nor a bot was that of someone who has been removed. */
export type SeatResult = { person: string | null; bot: string | null; place: number; points: number };

/** Scenarios, levels and marks are any text, so that those of a later release are kept. */
export type Result = {
  /** The same for every copy of one game. */
  id: string;
  endedAt: number;
  scenario: { id: string | null; name: string };
  turns: number;
  seats: SeatResult[];
  marks: string[];
  daily?: string | undefined;
};

export type Logbook = {
  format: typeof FORMAT;
  /** Whoever played last comes first. */
  people: Person[];
  /** The oldest first. */
  results: Result[];
  /** The stored games that need not be read again. */
  counted: string[];
};

const isTextOrNull = (value: unknown) => value === null || typeof value === "string";

const isTexts = (value: unknown) => Array.isArray(value) && textsOf(value).length === value.length;

function isPerson(stored: unknown): stored is Person {
  const { name, formerly } = fields(stored);
  return typeof name === "string" && isTexts(formerly);
}

function isSeat(stored: unknown): stored is SeatResult {
  const { person, bot, place, points } = fields(stored);
  return isTextOrNull(person) && isTextOrNull(bot) && isCount(place) && place > 0 && isCount(points);
}

function isResult(stored: unknown): stored is Result {
  const { id, endedAt, scenario, turns, seats, marks, daily } = fields(stored);
  return (
    typeof id === "string" &&
    typeof endedAt === "number" &&
    !Number.isNaN(new Date(endedAt).getTime()) &&
    isTextOrNull(fields(scenario).id) &&
    typeof fields(scenario).name === "string" &&
    isCount(turns) &&
    Array.isArray(seats) &&
    seats.every(isSeat) &&
    isTexts(marks) &&
    (daily === undefined || isDate(daily))
  );
}

export const isNewerLogbook = (stored: unknown): boolean => Number(fields(stored).format) > FORMAT;

/** A bad item does not cost the rest. */
export function logbookFrom(stored: unknown): Logbook {
  const { people, results, counted } = fields(stored);
  return {
    format: FORMAT,
    people: listOf(people).filter(isPerson),
    results: listOf(results).filter(isResult),
    counted: textsOf(counted),
  };
}

/** How many results `logbookFrom` leaves out. */
export const unreadableResults = (stored: unknown): number =>
  listOf(fields(stored).results).filter((result) => !isResult(result)).length;
