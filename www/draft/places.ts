/** Edits to everything in a draft that names a place, whichever key it is under. */
import { distance, keyOf, kindOf, placesOf, pointOf } from "../board/geometry.ts";
import type { Scenario } from "../engine/index.ts";
import type { Sketch } from "./sketch.ts";

const PLACE = /^[a-z]\d+([:/][NESW]{1,2})?$/i;
const FREE_TEXT = ["scenario", "name", "description"];
/** The keys that a table can do without, when their place is dropped. */
const OPTIONAL = ["calm"];

export const samePlace = (a: string, b: string): boolean => keyOf(a) === keyOf(b);

export const areNeighbors = (a: string, b: string): boolean =>
  a !== b && distance(pointOf(a), pointOf(b)) < 180;

/** Takes the place out of the list if it is there, and otherwise adds it. */
export const toggled = (places: string[], at: string): string[] =>
  places.some((each) => samePlace(each, at)) ? without(places, at) : [...places, at];

export const without = (places: string[], at: string): string[] =>
  places.filter((each) => !samePlace(each, at));

/** Undefined drops the place, and with it the harbor, village or line that stood there. */
type Renaming = (at: string) => string | undefined;

function renamed(value: unknown, rename: Renaming): unknown {
  if (typeof value === "string") return PLACE.test(value) ? rename(value) : value;
  if (Array.isArray(value)) return value.flatMap((item) => renamed(item, rename) ?? []);
  if (typeof value !== "object" || value === null) return value;
  const entries = renamedEntries(value, rename).filter(([key, inner]) => inner || !OPTIONAL.includes(key));
  return entries.some(([, inner]) => inner === undefined) ? undefined : Object.fromEntries(entries);
}

const renamedEntries = (table: object, rename: Renaming) =>
  Object.entries(table).map(([key, value]) => [
    key,
    FREE_TEXT.includes(key) ? value : renamed(value, rename),
  ]);

/** A top-level key whose place is dropped, such as `robber`, goes back to its default. */
export function renamePlaces(sketch: Sketch, rename: Renaming): void {
  const scenario = renamedEntries(sketch.scenario, rename).map(([key, value]) => [key, value ?? null]);
  const english = renamedEntries(sketch.english, rename).filter(([, value]) => value !== undefined);
  sketch.scenario = Object.fromEntries(scenario) as Scenario;
  sketch.english = Object.fromEntries(english);
  sketch.scenario.regions = sketch.scenario.regions.filter(({ hexes }) => hexes.length > 0);
  sketch.scenario.shuffles = sketch.scenario.shuffles.filter(({ hexes }) => hexes.length > 0);
}

export function clearPlace(sketch: Sketch, at: string): void {
  renamePlaces(sketch, (each) => (samePlace(each, at) ? undefined : each));
}

/** Gives a place the name that it has from the first hex of the map to touch it, if any does. */
export function namer({ cells }: Sketch): Renaming {
  const places = (["hex", "corner", "side"] as const).flatMap((kind) => placesOf(cells, kind));
  const names = new Map(places.map((at) => [keyOf(at), at]));
  const hexes = new Set(cells.map(({ at }) => at));
  // A name from a hex that is on the map is kept, because it may say which side is the land.
  return (at) => (kindOf(at) !== "hex" && hexes.has(at.replace(/[:/].*/, "")) ? at : names.get(keyOf(at)));
}

/** A place is in one of the lists at most. */
export function toggleAmong<List extends string>(
  lists: Partial<Record<List, string[]>> | undefined,
  list: List,
  at: string,
): void {
  if (!lists) return;
  lists[list] ??= [];
  for (const each in lists) lists[each] = (each === list ? toggled : without)(lists[each] ?? [], at);
}
