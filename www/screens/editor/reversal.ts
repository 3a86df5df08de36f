/**
 * An edit takes with it whatever no longer fits: a cut row its hexes, a flooded hex the number spiral, a rule
 * that is switched off its pieces. The opposite edit brings that back, from the history.
 */
import { cellAt, landOf, takesNumber } from "../../draft/cells.ts";
import type { Sketch } from "../../draft/sketch.ts";
import type { Scenario } from "../../engine/index.ts";

/** The keys that an edit to something else can change. */
const DEPENDENT = [
  "robber",
  "shuffled_robber",
  "pirate",
  "harbor_pool",
  "harbors",
  "starts",
  "spiral",
  "pool",
  "regions",
  "shuffles",
  "mechanics",
] as const satisfies (keyof Scenario)[];

const dependents = ({ scenario, english }: Sketch) => ({
  scenario: Object.fromEntries(DEPENDENT.map((key) => [key, scenario[key]])),
  english,
});

const switchedOn = ({ scenario }: Sketch) =>
  Object.entries(scenario.mechanics)
    .flatMap(([table, spec]) => (spec ? table : []))
    .sort();

/** Each hex by as much of it as any key depends on. */
function outline(sketch: Sketch): string[] {
  const land = new Set(landOf(sketch));
  return sketch.cells.map(({ at, terrain }) => {
    const kind = land.has(at) && takesNumber(cellAt(sketch, at)) ? "numbered" : terrain;
    return `${at} ${kind}`;
  });
}

/** Asked only of sketches that will not change again. */
function described(part: (sketch: Sketch) => unknown): (sketch: Sketch) => string {
  const known = new WeakMap<Sketch, string>();
  return (sketch) =>
    known.get(sketch) ?? (known.set(sketch, JSON.stringify(part(sketch))).get(sketch) as string);
}

/** While only a `cause` is edited, its `effect` is the same whenever the cause is. */
const links = [
  {
    cause: (sketch: Sketch) => [sketch.rows, sketch.columns, sketch.slid, switchedOn(sketch)],
    effect: (sketch: Sketch) => ({ ...dependents(sketch), cells: sketch.cells }),
  },
  {
    cause: (sketch: Sketch) => [outline(sketch), sketch.scenario.shuffles.length > 0, switchedOn(sketch)],
    effect: dependents,
  },
].map(({ cause, effect }) => ({ effect, causeOf: described(cause), effectOf: described(effect) }));

/** `sketch` with all that it had when it last stood so, unless the author has changed some of that since. */
export function withWhatWasDropped(sketch: Sketch, trail: readonly Sketch[]): Sketch {
  for (const { effect, causeOf, effectOf } of links) {
    let later = sketch;
    for (const earlier of trail.toReversed()) {
      if (causeOf(earlier) === causeOf(later) && effectOf(earlier) !== effectOf(later)) break;
      if (causeOf(earlier) === causeOf(sketch)) {
        const { scenario, ...rest } = effect(earlier);
        return { ...sketch, ...rest, scenario: { ...sketch.scenario, ...scenario } };
      }
      later = earlier;
    }
  }
  return sketch;
}
