import { hiddenCount, refitPool } from "../../draft/cells.ts";
import { followHarbors } from "../../draft/harbors.ts";
import type { Sketch } from "../../draft/sketch.ts";
import { editorHooks } from "../../mechanics/index.ts";
import { fields } from "../../storage/web-storage.ts";
import { withWhatWasDropped } from "./reversal.ts";

/** Changes a copy in place. */
export type Change = (sketch: Sketch) => void;

export const alike = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const harborsGiven = ({ scenario }: Sketch): number =>
  editorHooks.reduce((sum, editor) => sum + (editor.harborsGiven?.(scenario.mechanics) ?? 0), 0);

/** The last sketch of `trail` after a change, with the pools and the mechanics brought along. */
export function edited(trail: readonly Sketch[], change: Change): Sketch {
  const before = trail.at(-1) as Sketch;
  const sketch = structuredClone(before);
  change(sketch);
  if (hiddenCount(sketch) !== hiddenCount(before)) refitPool(sketch);
  for (const editor of editorHooks) editor.afterEdit?.(sketch, before);
  followHarbors(sketch, before, harborsGiven);
  return withWhatWasDropped(sketch, trail);
}

/** An edition's tables are merged into the scenario's, and its other values replace the scenario's. */
function covers(override: unknown, now: unknown, before: unknown): boolean {
  if (typeof override !== "object" || Array.isArray(override)) return !alike(now, before);
  return Object.entries(fields(override)).some(([key, inner]) =>
    covers(inner, fields(now)[key], fields(before)[key]),
  );
}

/** Whether an edit changed something for which the English edition has a value of its own. */
export function missesEnglish(sketch: Sketch, before: Sketch): boolean {
  const keys = ({ scenario, cells }: Sketch) => ({ ...scenario, map: cells });
  return alike(sketch.english, before.english) && covers(sketch.english, keys(sketch), keys(before));
}
