/** What the editor's larger switches do to a sketch. */
import type { Sketch } from "../../draft/sketch.ts";
import { type MechanicSpecs, readDraft } from "../../engine/index.ts";
import type { EditorHooks } from "../../mechanics/editor-hooks.ts";

export function setShuffled(sketch: Sketch, on: boolean): void {
  const hexes = sketch.cells.filter(({ number }) => number !== null).map(({ at }) => at);
  const shuffles = on ? [{ hexes, limited_hexes: [], limited_never: [] }] : [];
  Object.assign(sketch.scenario, { shuffles, spiral: null, shuffled_robber: "same" });
}

/** A mechanic as a file gets it by naming it and no more. */
const defaultsOf = ({ table, required = "" }: EditorHooks): MechanicSpecs =>
  readDraft(`[mechanics.${table}]\n${required}`).scenario.mechanics;

export function switchMechanics(sketch: Sketch, group: EditorHooks[], on: boolean): void {
  for (const hooks of group) {
    if (on) Object.assign(sketch.scenario.mechanics, defaultsOf(hooks));
    else delete sketch.scenario.mechanics[hooks.table];
    hooks.afterSwitch?.(sketch, on);
  }
}
