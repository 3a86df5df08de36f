import { hiddenCount, refitPool } from "../../draft/cells.ts";
import { followHarbors } from "../../draft/harbors.ts";
import type { Sketch } from "../../draft/sketch.ts";
import type { Scenario } from "../../engine/index.ts";
import { mechanics } from "../../mechanics/index.ts";

/** Changes a copy in place. */
export type Change = (sketch: Sketch) => void;

export const alike = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const harborsGiven = ({ scenario }: Sketch): number =>
  mechanics.reduce((sum, { editor }) => sum + (editor.harborsGiven?.(scenario.mechanics) ?? 0), 0);

/** The sketch after a change, with the pools, the mechanics and the other edition brought along. */
export function edited(before: Sketch, change: Change): Sketch {
  const sketch = structuredClone(before);
  change(sketch);
  if (hiddenCount(sketch) !== hiddenCount(before)) refitPool(sketch);
  for (const { editor } of mechanics) editor.afterEdit?.(sketch, before);
  followHarbors(sketch, before, harborsGiven);
  // An override that stayed would hide the change from whoever plays the English edition.
  for (const key of Object.keys(sketch.english) as (keyof Scenario)[]) {
    const isChanged = !alike(sketch.scenario[key], before.scenario[key]);
    if (isChanged && alike(sketch.english[key], before.english[key])) delete sketch.english[key];
  }
  if (!alike(sketch.cells, before.cells)) delete sketch.english.map;
  return sketch;
}
