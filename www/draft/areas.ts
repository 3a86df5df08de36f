/** Regions, kept so that hexes which touch and have one role are one region. */
import type { RegionSpec, Role } from "../engine/index.ts";
import { areNeighbors } from "./places.ts";
import type { Sketch } from "./sketch.ts";

/** The hexes that can be walked to from `start`. */
export function connected(start: string, among: readonly string[]): string[] {
  const found = new Set([start]);
  for (const hex of found)
    for (const next of among) if (!found.has(next) && areNeighbors(hex, next)) found.add(next);
  return among.filter((hex) => found.has(hex));
}

/** The hexes, in groups that do not touch each other. */
export function patchesOf(hexes: readonly string[]): string[][] {
  const [first] = hexes;
  if (!first) return [];
  const patch = connected(first, hexes);
  return [patch, ...patchesOf(hexes.filter((hex) => !patch.includes(hex)))];
}

const pieces = (region: RegionSpec): RegionSpec[] =>
  patchesOf(region.hexes).map((hexes, index) => ({ ...region, name: index === 0 ? region.name : "", hexes }));

const borders = ({ hexes }: RegionSpec, at: string) => hexes.some((hex) => areNeighbors(hex, at));

/** Null leaves the hex unlisted. */
export function setRole({ scenario }: Sketch, at: string, role: Role | null): void {
  const own = scenario.regions.find(({ hexes }) => hexes.includes(at));
  if ((own?.role ?? null) === role) return;
  scenario.regions = scenario.regions.flatMap((region) =>
    region === own ? pieces({ ...own, hexes: own.hexes.filter((hex) => hex !== at) }) : region,
  );
  if (!role) return;
  const [kept, ...merged] = scenario.regions.filter((region) => region.role === role && borders(region, at));
  if (kept) kept.hexes.push(...merged.flatMap(({ hexes }) => hexes), at);
  else scenario.regions.push({ name: "", role, hexes: [at] });
  scenario.regions = scenario.regions.filter((region) => !merged.includes(region));
}

/** New land joins the region beside it, and takes with it any unlisted land that it connects. */
export function joinNeighbor(sketch: Sketch, at: string, land: readonly string[]): void {
  const { regions } = sketch.scenario;
  const role = regions.find((region) => borders(region, at))?.role;
  if (!role) return;
  const unlisted = land.filter((hex) => !regions.some(({ hexes }) => hexes.includes(hex)));
  for (const hex of connected(at, unlisted)) setRole(sketch, hex, role);
}
