import type { Scenario } from "../../engine.ts";
import type { Sketch } from "../sketch.ts";
import { hiddenCount, refitPool } from "./cells.ts";
import { followHarbors } from "./harbors.ts";

/** Changes a copy in place. */
export type Change = (sketch: Sketch) => void;

export const alike = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The sketch after a change, with the pools and the other edition brought along. */
export function edited(before: Sketch, change: Change): Sketch {
  const sketch = structuredClone(before);
  change(sketch);
  if (hiddenCount(sketch) !== hiddenCount(before)) refitPool(sketch);
  followHarbors(sketch, before);
  // An override that stayed would hide the change from whoever plays the English edition.
  for (const key of Object.keys(sketch.english) as (keyof Scenario)[]) {
    const isChanged = !alike(sketch.scenario[key], before.scenario[key]);
    if (isChanged && alike(sketch.english[key], before.english[key])) delete sketch.english[key];
  }
  if (!alike(sketch.cells, before.cells)) delete sketch.english.map;
  const { cloth } = sketch.scenario.mechanics;
  if (cloth && cloth.villages.length !== (before.scenario.mechanics.cloth ?? cloth).villages.length) {
    delete cloth.ends_at_empty;
  }
  return sketch;
}
