/** Harbors, and the pool that must hold a token for each of them. */
import type { HarborKind, SiteKind } from "../engine/index.ts";
import { samePlace } from "./places.ts";
import type { Sketch } from "./sketch.ts";

export const harborKinds: HarborKind[] = ["any", "lumber", "brick", "wool", "grain", "ore"];

const named = ({ scenario }: Sketch): HarborKind[] =>
  scenario.harbors.flatMap(({ kind }) => (kind === "dealt" ? [] : kind));

/** The tokens of the pool that no harbor on the map names: they are dealt, given or placed in play. */
export function spareHarbors(sketch: Sketch): HarborKind[] {
  const spare = [...(sketch.scenario.harbor_pool ?? [])];
  for (const kind of named(sketch)) if (spare.includes(kind)) spare.splice(spare.indexOf(kind), 1);
  return spare;
}

export function setSpareHarbors(sketch: Sketch, spare: HarborKind[]): void {
  sketch.scenario.harbor_pool = spare.length > 0 ? [...named(sketch), ...spare] : null;
}

/** Adds the 2:1 harbors that the map lacks, then 3:1 ones, until there are `count` spare. */
export function stockHarbors(sketch: Sketch, spare: HarborKind[], count: number): void {
  const lacking = harborKinds.filter((kind) => ![...named(sketch), ...spare].includes(kind));
  setSpareHarbors(
    sketch,
    Array.from({ length: count }, (_, i) => spare[i] ?? lacking[i - spare.length] ?? "any"),
  );
}

/**
 * After any edit: the pool gains and loses tokens as the map gains and loses harbors.
 * `given` counts those that the mechanics hand out.
 */
export function followHarbors(sketch: Sketch, before: Sketch, given: (sketch: Sketch) => number): void {
  const drawnCount = (each: Sketch) =>
    each.scenario.harbors.filter(({ kind }) => kind === "dealt").length + given(each);
  const gained = drawnCount(sketch) - drawnCount(before);
  if (gained === 0 && named(sketch).join() === named(before).join()) return;
  const spare = spareHarbors(before);
  stockHarbors(sketch, spare, Math.max(drawnCount(sketch), spare.length + gained));
}

/** The same kind again takes the harbor away. */
export function toggleHarbor({ scenario }: Sketch, side: string, kind: SiteKind): void {
  const there = scenario.harbors.find((harbor) => samePlace(harbor.side, side));
  scenario.harbors = scenario.harbors.filter((harbor) => harbor !== there);
  if (there?.kind !== kind) scenario.harbors.push({ side, kind });
}
