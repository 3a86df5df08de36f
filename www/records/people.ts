/** Changes to a logbook. Each gives a new one. */
import type { Logbook, Person } from "./logbook.ts";
import type { Result } from "./result.ts";

const plain = (name: string) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/** As far as anyone at the table could tell. */
export const isSameName = (a: string, b: string): boolean => plain(a) === plain(b);

export const personNamed = ({ people }: Logbook, name: string): Person | undefined =>
  people.find((person) => isSameName(person.name, name));

/** Looks up who a name stands for today. A stranger is added to `people`. */
function directory(people: Person[]): (name: string) => Person {
  const known = new Map([
    ...people.flatMap((person) => person.formerly.map((former) => [plain(former), person] as const)),
    ...people.map((person) => [plain(person.name), person] as const),
  ]);
  return (name) => {
    const person = known.get(plain(name)) ?? { name, formerly: [] };
    if (!known.has(plain(name))) people.push(person);
    known.set(plain(name), person);
    return person;
  };
}

export const presentName = ({ people }: Logbook, name: string): string => directory([...people])(name).name;

const renamingSeats = (result: Result, rename: (name: string) => string | null): Result => ({
  ...result,
  seats: result.seats.map((seat) => (seat.person === null ? seat : { ...seat, person: rename(seat.person) })),
});

const byAge = (results: Iterable<Result>) => [...results].sort((a, b) => a.endedAt - b.endedAt);

/** These names sit down to a new game. One that somebody has given up is then a new person's. */
export function withPeople(book: Logbook, names: string[]): Logbook {
  const isFree = (former: string) => !names.some((name) => isSameName(name, former));
  const people = book.people.map((person) => ({ ...person, formerly: person.formerly.filter(isFree) }));
  return { ...book, people: [...new Set([...names.map(directory(people)), ...people])] };
}

const isSameEnding = (a: Result, b: Result) =>
  a.turns === b.turns && a.seats.every(({ points }, seat) => points === b.seats[seat]?.points);

/** A game stays as it first ended. 0.1.0 ranked by points alone, so its result yields to one that knows the goals. */
function combined(ours: Result, theirs: Result): Result {
  if (!isSameEnding(ours, theirs)) return ours;
  const judged = theirs.fullGoal && !ours.fullGoal ? theirs : ours;
  return {
    ...judged,
    endedAt: ours.endedAt,
    seats: judged.seats.map((seat, at) => ({ ...seat, person: ours.seats[at]?.person ?? null })),
    marks: [...new Set([...ours.marks, ...theirs.marks])],
  };
}

/** The same book if it has them all. A game in which nobody has a record is left out. */
export function withResults(book: Logbook, results: Result[]): Logbook {
  const people = [...book.people];
  const [personFor, latest] = [directory(people), [] as Person[][]];
  const all = new Map(book.results.map((result) => [result.id, result]));
  let isChanged = false;
  for (const result of byAge(results)) {
    const known = all.get(result.id);
    // The logbook opens at the first, who should be someone at this device.
    const seats = result.seats.toSorted((a, b) => Number(a.guest ?? false) - Number(b.guest ?? false));
    const seated = known ? [] : seats.flatMap(({ person }) => (person === null ? [] : personFor(person)));
    if (!known && seated.length === 0) continue;
    const next = known ? combined(known, result) : renamingSeats(result, (name) => personFor(name).name);
    isChanged ||= next.fullGoal !== known?.fullGoal || next.marks.length !== known?.marks.length;
    all.set(result.id, next);
    latest.push(seated);
  }
  if (!isChanged) return book;
  return {
    ...book,
    people: [...new Set([...latest.reverse().flat(), ...people])],
    results: byAge(all.values()),
  };
}

/** If `to` is another person's name, the two become one. */
export function renamed(book: Logbook, from: string, to: string): Logbook {
  const [person, namesake] = [personNamed(book, from), personNamed(book, to)];
  if (!person) return book;
  const kept = namesake && namesake !== person ? namesake : { name: to, formerly: [] };
  const formerly = [...new Set([...kept.formerly, ...person.formerly, person.name])].filter(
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

/** For each person of `other`, the names here of whoever sat in their seat of a game that both books have. */
function seatmates(book: Logbook, other: Logbook): Map<string, Set<string>> {
  const ours = new Map(book.results.map(({ id, seats }) => [id, seats]));
  const names = new Map<string, Set<string>>();
  for (const { id, seats } of other.results) {
    for (const [seat, { person }] of seats.entries()) {
      const here = ours.get(id)?.[seat]?.person ?? null;
      if (person !== null && here !== null) names.set(person, (names.get(person) ?? new Set()).add(here));
    }
  }
  return names;
}

/** Makes here the renamings and mergers that were made in `other`. One that has been taken back here stays so. */
function followingNames(book: Logbook, other: Logbook): Logbook {
  const mates = seatmates(book, other);
  let ours = book;
  for (const { name, formerly } of other.people) {
    const isNew = !personNamed(ours, name);
    const isEarlierSelf = (person: Person) => {
      const wasCalledSo = formerly.some((former) => isSameName(former, person.name));
      // Where both names are known here, only a game in common shows that they are one person.
      const isSame = mates.get(name)?.has(person.name) ? isNew || wasCalledSo : isNew && wasCalledSo;
      return isSame && !person.formerly.some((former) => isSameName(former, name));
    };
    for (const { name: earlier } of ours.people.filter(isEarlierSelf)) {
      ours = renamed(ours, earlier, name);
      // There, somebody else has taken the name since.
      if (personNamed(other, earlier)) ours = withPeople(ours, [earlier]);
    }
  }
  return ours;
}

/** Adds all that a backup's logbook has and this one lacks, which includes people who were removed since. */
export function merged(before: Logbook, other: Logbook): Logbook {
  const book = followingNames(before, other);
  const people = book.people.map((person) => ({ ...person }));
  const personFor = directory(people);
  for (const { name, formerly } of other.people) {
    const person = personFor(name);
    const isFree = (former: string) => !personNamed({ ...book, people }, former);
    person.formerly = [...new Set([...person.formerly, ...formerly.filter(isFree)])];
  }
  const results = new Map(book.results.map((result) => [result.id, result]));
  for (const result of other.results) {
    const theirs = renamingSeats(result, (name) => personFor(name).name);
    const ours = combined(results.get(theirs.id) ?? theirs, theirs);
    const seats = ours.seats.map((seat, at) => ({
      ...seat,
      person: seat.person ?? (seat.bot === null ? (theirs.seats[at]?.person ?? null) : null),
    }));
    results.set(ours.id, { ...ours, seats });
  }
  return { ...book, people, results: byAge(results.values()) };
}
