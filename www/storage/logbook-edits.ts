/** Changes to a logbook. Each gives a new one. */
import type { Logbook, Person, Result } from "./logbook.ts";

const plain = (name: string) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/** As far as anyone at the table could tell. */
export const isSameName = (a: string, b: string): boolean => plain(a) === plain(b);

export const personNamed = ({ people }: Logbook, name: string): Person | undefined =>
  people.find((person) => isSameName(person.name, name));

/** Who a name in a game stands for today. */
function personFor(book: Logbook, name: string): Person {
  const wasCalledSo = ({ formerly }: Person) => formerly.some((former) => isSameName(former, name));
  return personNamed(book, name) ?? book.people.find(wasCalledSo) ?? { name, formerly: [] };
}

const renamingSeats = (result: Result, rename: (name: string) => string | null): Result => ({
  ...result,
  seats: result.seats.map((seat) => (seat.person === null ? seat : { ...seat, person: rename(seat.person) })),
});

const inFront = (book: Logbook, people: Person[]): Logbook => ({
  ...book,
  people: [...people, ...book.people].filter(
    ({ name }, index, all) => all.findIndex((other) => isSameName(other.name, name)) === index,
  ),
});

/** These names sit down to a new game. One that somebody has given up is then a new person's. */
export function withPeople(book: Logbook, names: string[]): Logbook {
  const isFree = (former: string) => !names.some((name) => isSameName(name, former));
  const people = book.people.map((person) => ({ ...person, formerly: person.formerly.filter(isFree) }));
  const freed = { ...book, people };
  return inFront(
    freed,
    names.map((name) => personFor(freed, name)),
  );
}

/** A game that is there already stays as it first ended. */
export function withResult(book: Logbook, result: Result): Logbook {
  if (book.results.some(({ id }) => id === result.id)) return book;
  const people = result.seats.flatMap(({ person }) => (person === null ? [] : personFor(book, person)));
  const known = inFront(book, people);
  const added = renamingSeats(result, (name) => personFor(known, name).name);
  return { ...known, results: [...book.results, added].sort((a, b) => a.endedAt - b.endedAt) };
}

/** If `to` is another person's name, the two become one. */
export function renamed(book: Logbook, from: string, to: string): Logbook {
  const [person, namesake] = [personNamed(book, from), personNamed(book, to)];
  if (!person) return book;
  const kept = namesake && namesake !== person ? namesake : { name: to, formerly: [] };
  const formerly = [...kept.formerly, ...person.formerly, person.name].filter(
    (name) => !isSameName(name, to),
  );
  return {
    ...book,
    people: book.people.flatMap((each) =>
      each === person ? { ...kept, formerly } : each === namesake ? [] : each,
    ),
    results: book.results.map((result) =>
      renamingSeats(result, (name) => (name === person.name ? kept.name : name)),
    ),
  };
}

/** Their games stay, without the name: others played in them, and none may be counted afresh. */
export const without = (book: Logbook, name: string): Logbook => ({
  ...book,
  people: book.people.filter((person) => person.name !== name),
  results: book.results.map((result) => renamingSeats(result, (each) => (each === name ? null : each))),
});

/** Adds all that a backup's logbook has and this one lacks, which includes people who were removed since. */
export function merged(book: Logbook, other: Logbook): Logbook {
  const all = { ...book, people: [...book.people] };
  const meet = (name: string, formerly: string[] = []): string => {
    const person = personFor(all, name);
    if (!all.people.includes(person)) all.people.push({ ...person, formerly });
    return person.name;
  };
  for (const { name, formerly } of other.people) meet(name, formerly);
  const results = new Map(book.results.map((result) => [result.id, result]));
  for (const theirs of other.results.map((result) => renamingSeats(result, meet))) {
    const ours = results.get(theirs.id) ?? theirs;
    const seats = ours.seats.map((seat, index) => ({
      ...seat,
      person: seat.person ?? (seat.bot === null ? (theirs.seats[index]?.person ?? null) : null),
    }));
    results.set(ours.id, { ...ours, seats, marks: [...new Set([...ours.marks, ...theirs.marks])] });
  }
  return { ...all, results: [...results.values()].sort((a, b) => a.endedAt - b.endedAt) };
}
