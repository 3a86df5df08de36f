/** Where the places of the map notation lie on the board. A hex's side is 100 long. */
import type { Point } from "../art/motion.ts";
import { toward, xy } from "../art/picture.ts";

export { type Point, toward, xy };
export type PlaceKind = "hex" | "corner" | "side";
export type Box = Point & { width: number; height: number };

const HALF_WIDTH = 50 * Math.sqrt(3);

/** Clockwise; side i runs from corner i to corner i + 1. */
export const cornerNames = ["N", "NE", "SE", "S", "SW", "NW"];
export const sideNames = ["NE", "E", "SE", "SW", "W", "NW"];

export const kindOf = (at: string): PlaceKind =>
  at.includes(":") ? "corner" : at.includes("/") ? "side" : "hex";

export const hexOf = (at: string): string => at.split(/[:/]/)[0] ?? at;

export const cornersOf = (hex: string): string[] => cornerNames.map((name) => `${hex}:${name}`);
export const sidesOf = (hex: string): string[] => sideNames.map((name) => `${hex}/${name}`);

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** The direction of a corner or side from the hex that names it. */
export function bearingOf(at: string): number {
  const name = at.split(/[:/]/)[1] ?? "";
  return kindOf(at) === "side" ? sideNames.indexOf(name) * 60 + 30 : cornerNames.indexOf(name) * 60;
}

/** Each action asks after the same few hundred places again. */
function remembering<T>(work: (at: string) => T): (at: string) => T {
  const known = new Map<string, T>();
  return (at) => {
    if (!known.has(at)) known.set(at, work(at));
    return known.get(at) as T;
  };
}

export const pointOf = remembering((at): Readonly<Point> => {
  const hex = hexOf(at);
  const row = hex.charCodeAt(0) - "a".charCodeAt(0);
  const center = { x: (2 * (Number(hex.slice(1)) - 1) + (row % 2)) * HALF_WIDTH, y: row * 150 };
  return hex === at ? center : toward(center, bearingOf(at), kindOf(at) === "side" ? HALF_WIDTH : 100);
});

/** The same for every name of a place: all places lie on this lattice. */
export const keyAt = ({ x, y }: Point): string => `${Math.round((2 * x) / HALF_WIDTH)},${Math.round(y / 25)}`;

export const keyOf = remembering((at) => (at === "frame" ? at : keyAt(pointOf(at))));

export const endsOf = remembering((side): readonly [Point, Point] => {
  const center = pointOf(hexOf(side));
  return [toward(center, bearingOf(side) - 30, 100), toward(center, bearingOf(side) + 30, 100)];
});

/** The centre of the hex across a side, whether or not it is on the map. */
export const across = (side: string): Point => between(pointOf(hexOf(side)), pointOf(side), 2);

/** How far a side is turned from the horizontal: -30, 30 or -90 degrees. */
export const slopeOf = (side: string): number => ((bearingOf(side) + 90) % 180) - 90;

/** The hexes that a place is or touches. */
export function touching<Hex extends { at: string }>(hexes: readonly Hex[], at: string): Hex[] {
  const point = pointOf(at);
  return hexes.filter((hex) => distance(pointOf(hex.at), point) < 101);
}

/** Every place of one kind, under the name that the engine gives it. */
export function placesOf(hexes: readonly { at: string }[], kind: PlaceKind): string[] {
  const names = hexes.flatMap(({ at }) =>
    kind === "hex" ? at : kind === "side" ? sidesOf(at) : cornersOf(at),
  );
  const first = new Map<string, string>();
  for (const name of names) if (!first.has(keyOf(name))) first.set(keyOf(name), name);
  return [...first.values()];
}

export function boxAround(points: readonly Point[], marginX: number, marginY = marginX): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - marginX, Math.min(...ys) - marginY];
  return { x, y, width: Math.max(...xs) + marginX - x, height: Math.max(...ys) + marginY - y };
}

/** Whether a point is in a box, at least `inset` from its edges. */
export const within = (box: Box, { x, y }: Point, inset = 0): boolean =>
  Math.min(x - box.x, box.x + box.width - x, y - box.y, box.y + box.height - y) >= inset;

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
