/** The record of people and finished games. */
import * as v from "valibot";
import { colors } from "../engine/players.ts";
import { goodItems, Name } from "../storage/schemas.ts";
import { fields } from "../storage/web-storage.ts";
import { wordsIn } from "../text/words.ts";
import { OWNER, Result } from "./result.ts";

const FORMAT = 1;

/** `formerly` has the names that were changed to this one or merged into it. */
const Person = v.object({ name: Name, formerly: v.array(Name) });

export type Person = v.InferOutput<typeof Person>;

export type Logbook = {
  format: typeof FORMAT;
  /** Whoever played last comes first. */
  people: Person[];
  /** The oldest first. */
  results: Result[];
};

export const isNewerLogbook = (stored: unknown): boolean => Number(fields(stored).format) > FORMAT;

/** 0.1.0 logged whoever gave no name under their colour, in English. */
export const colorCalled = (name: string) => colors.find((color) => wordsIn.en.terms.color[color] === name);

/** Gives the owner the games that 0.1.0 logged under a colour, where one person played alone. */
function withOwner(book: Logbook): Logbook {
  const moved = new Set<string>();
  const results = book.results.map((result) => {
    const [own, ...others] = result.seats.filter(({ bot }) => bot === null);
    if (result.fullGoal || others.length > 0 || !own?.person || !colorCalled(own.person)) return result;
    moved.add(own.person);
    return {
      ...result,
      seats: result.seats.map((seat) => (seat === own ? { ...seat, person: OWNER } : seat)),
    };
  });
  if (moved.size === 0) return book;
  const seated = new Set(results.flatMap(({ seats }) => seats.map(({ person }) => person)));
  const people = book.people.filter(({ name }) => !moved.has(name) || seated.has(name));
  const hasOwner = people.some(({ name }) => name === OWNER);
  return { ...book, results, people: hasOwner ? people : [...people, { name: OWNER, formerly: [] }] };
}

/** A bad item does not cost the rest. */
export function logbookFrom(stored: unknown): Logbook {
  const { people, results } = fields(stored);
  return withOwner({
    format: FORMAT,
    people: v.parse(goodItems(Person), people),
    results: v.parse(goodItems(Result), results),
  });
}
