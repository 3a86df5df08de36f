import { html, nothing } from "lit";
import type { EditorHooks, Switch } from "../../../mechanics/editor-hooks.ts";
import { editorHooks } from "../../../mechanics/index.ts";
import { fields } from "../../../storage/web-storage.ts";
import { toggle } from "../../../ui/controls.ts";
import { switchMechanics } from "../switches.ts";
import { expansionSwitches } from "./expansions.ts";
import { spareSection } from "./harbors.ts";
import type { EditorContext } from "./parts.ts";
import { note, palette, stepper } from "./parts.ts";
import { poolSection } from "./terrain.ts";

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
    amounts.map(({ key, label, range }) => {
      // One that the file leaves to the engine has no value to show.
      if (typeof spec[key] !== "number") return nothing;
      const { min, max } = typeof range === "function" ? range(state.sketch.scenario.mechanics) : range;
      return stepper(context, {
        name: key,
        label: label(words),
        value: spec[key],
        range: [min, max],
        set: ({ scenario }, value) => Object.assign(scenario.mechanics[table] ?? {}, { [key]: value }),
      });
    }),
    supply ? { tiles: poolSection, harbors: spareSection }[supply](context) : nothing,
  ];
}

function card(context: EditorContext, own: EditorHooks, { picture, text }: Switch) {
  const { state, words } = context;
  const group = [own, ...editorHooks.filter((hooks) => hooks.switch === own.table)];
  const isOn = group.some(({ table }) => state.sketch.scenario.mechanics[table]);
  const { name, summary } = text(words);
  const set = (on: boolean) => {
    state.edit((sketch) => switchMechanics(sketch, group, on));
    state.take((on && own.brushes?.[0]) || null);
  };
  return html`<section class="mechanic ${isOn ? "on" : ""}">
    <div class="head">${picture}${toggle(own.table, name, isOn, set)}</div>
    ${note(summary)}
    ${isOn ? group.map((hooks) => controls(context, name, hooks)) : nothing}
  </section>`;
}

export const mechanicsPanel = (context: EditorContext) => [
  editorHooks.map((hooks) =>
    typeof hooks.switch === "string" ? nothing : card(context, hooks, hooks.switch),
  ),
  expansionSwitches(context),
];
