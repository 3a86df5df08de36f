import { html, nothing } from "lit";
import type { Sketch } from "../../../draft/sketch.ts";
import type { MechanicSpecs } from "../../../engine/index.ts";
import { readDraft } from "../../../engine/index.ts";
import type { EditorHooks, Switch } from "../../../mechanics/editor-hooks.ts";
import { mechanics } from "../../../mechanics/index.ts";
import { fields } from "../../../storage/web-storage.ts";
import { toggle } from "../../../ui/controls.ts";
import { spareSection } from "./harbors.ts";
import type { EditorContext } from "./parts.ts";
import { note, palette, stepper } from "./parts.ts";
import { poolSection } from "./terrain.ts";

const all = mechanics.map(({ editor }) => editor);

/** A mechanic as a file gets it by naming it and no more. */
const defaultsOf = ({ table, required = "" }: EditorHooks): MechanicSpecs =>
  readDraft(`[mechanics.${table}]\n${required}`).scenario.mechanics;

function turn(sketch: Sketch, group: EditorHooks[], on: boolean): void {
  for (const hooks of group) {
    if (on) Object.assign(sketch.scenario.mechanics, defaultsOf(hooks));
    else delete sketch.scenario.mechanics[hooks.table];
    hooks.afterSwitch?.(sketch, on);
  }
}

function controls(
  context: EditorContext,
  title: string,
  { table, brushes, rows, amounts = [], supply }: EditorHooks,
) {
  const { state, words } = context;
  const spec = fields(state.sketch.scenario.mechanics[table]);
  return [
    brushes ? palette(context, title, brushes) : nothing,
    rows?.(state.sketch.scenario).map((row) => palette(context, row.name(words), row.brushes, "four")),
    amounts.map(({ key, label, range }) =>
      stepper(context, {
        name: key,
        label: label(words),
        value: Number(spec[key] ?? 0),
        range: [range.min, range.max],
        set: ({ scenario }, value) => Object.assign(scenario.mechanics[table] ?? {}, { [key]: value }),
      }),
    ),
    supply ? { tiles: poolSection, harbors: spareSection }[supply](context) : nothing,
  ];
}

function card(context: EditorContext, own: EditorHooks, { picture, text }: Switch) {
  const { state, words } = context;
  const group = [own, ...all.filter((hooks) => hooks.switch === own.table)];
  const isOn = group.some(({ table }) => state.sketch.scenario.mechanics[table]);
  const { name, summary } = text(words);
  const set = (on: boolean) => {
    state.edit((sketch) => turn(sketch, group, on));
    state.take((on && own.brushes?.[0]) || null);
  };
  return html`<section class="mechanic ${isOn ? "on" : ""}">
    <div class="head">${picture}${toggle(own.table, name, isOn, set)}</div>
    ${note(summary)}
    ${isOn ? group.map((hooks) => controls(context, name, hooks)) : nothing}
  </section>`;
}

export const mechanicsPanel = (context: EditorContext) =>
  all.map((hooks) => (typeof hooks.switch === "string" ? nothing : card(context, hooks, hooks.switch)));
