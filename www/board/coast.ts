import { smoothLoop } from "../art/picture.ts";
import { across, bearingOf, between, endsOf, keyAt, keyOf, type Point, sidesOf, toward } from "./geometry.ts";

/** From 0 to 1, and always the same at one point, so a coast keeps its shape as the fog lifts. */
export function noise({ x, y }: Point): number {
  const wave = Math.sin(Math.round(x) * 12.9898 + Math.round(y) * 78.233) * 43758.5453;
  return wave - Math.floor(wave);
}

/** The outer sides of a group of hexes, as closed loops. */
function loopsAround(hexes: readonly string[]): string[][] {
  const inside = new Set(hexes.map(keyOf));
  const outer = hexes.flatMap(sidesOf).filter((side) => !inside.has(keyAt(across(side))));
  const startingAt = new Map(outer.map((side) => [keyAt(endsOf(side)[0]), side]));
  const loops: string[][] = [];
  for (const first of startingAt.values()) {
    const loop: string[] = [];
    for (let side: string | undefined = first; side; side = startingAt.get(keyAt(endsOf(side)[1]))) {
      loop.push(side);
      startingAt.delete(keyAt(endsOf(side)[0]));
    }
    loops.push(loop);
  }
  return loops;
}

/** Path data for a shore that wanders from `least` to `least + spread` outside the hexes. */
export function coastline(
  hexes: readonly string[],
  least: number,
  spread: number,
  shares = [0.14, 0.38, 0.62, 0.86],
): string {
  const wander = (side: string) =>
    shares.map((share) => {
      const point = between(...endsOf(side), share);
      return toward(point, bearingOf(side), least + spread * noise(point));
    });
  return loopsAround(hexes)
    .map((loop) => smoothLoop(loop.flatMap(wander)))
    .join("");
}
