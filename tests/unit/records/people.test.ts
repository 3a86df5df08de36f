import { expect, test } from "vitest";
import { type Logbook, logbookFrom } from "../../../www/records/logbook.ts";
import { merged, renamed, withPeople, withResults } from "../../../www/records/people.ts";
import { OWNER } from "../../../www/records/result.ts";

/** One game for each of these names, known by `id`. */
const playing = (book: Logbook, id: string, ...names: string[]) =>
  withResults(
    book,
    names.map((person, at) => ({
      ...{
        id: `${id}${at}`,
        endedAt: 0,
        scenario: { id: "base", name: "" },
        turns: 9,
        fullGoal: 10,
        marks: [],
      },
      seats: [{ person, bot: null, place: 1, points: 10 }],
    })),
  );

const empty = logbookFrom(undefined);
const owners = ({ results }: Logbook) =>
  Object.fromEntries(results.map(({ id, seats }) => [id, seats[0]?.person]));

test("a merger that was made elsewhere is made here", () => {
  const both = playing(empty, "a", "Ann", "Anne");
  const book = merged(playing(both, "b", "Anne"), renamed(both, "Anne", "Ann"));
  expect([owners(book), book.people.length]).toEqual([{ a0: "Ann", a1: "Ann", b0: "Ann" }, 1]);
});

test("an old backup takes back no renaming", () => {
  const anna = renamed(playing(empty, "a", "Ann"), "Ann", "Anna");
  expect(merged(renamed(anna, "Anna", "Ann"), anna).people.map(({ name }) => name)).toEqual(["Ann"]);
});

test("a new person with a name that was given up keeps their own games", () => {
  const anna = renamed(playing(empty, "a", "Ann"), "Ann", "Anna");
  const both = playing(withPeople(anna, ["Ann"]), "b", "Ann");
  for (const book of [merged(both, anna), merged(playing(empty, "a", "Ann"), both)])
    expect(owners(book)).toEqual({ a0: "Anna", b0: "Ann" });
});

test("an owner who takes a name still gets the games played without one", () => {
  const named = renamed(playing(empty, "a", OWNER), OWNER, "Ada");
  expect(owners(playing(named, "b", OWNER))).toEqual({ a0: "Ada", b0: "Ada" });
});
