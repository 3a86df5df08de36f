import { html, nothing } from "lit";
import { harborIcon } from "../../../art/index.ts";
import { harborBrushes, outlawBrush, roleBrushes } from "../../../draft/brushes.ts";
import { harborKinds, setSpareHarbors, spareHarbors } from "../../../draft/harbors.ts";
import { limits } from "../../../engine/limits.ts";
import { editorHooks } from "../../../mechanics/index.ts";
import { toggle } from "../../../ui/controls.ts";
import { countOf, type EditorContext, note, palette, settings, stepper, swatch, withCount } from "./parts.ts";

export function harborsPanel(context: EditorContext) {
  return [
    palette(context, context.words.editor.tabs.harbors, harborBrushes),
    settings(context.words.editor.outlaws, outlaw(context, "robber"), outlaw(context, "pirate")),
    spareSection(context),
  ];
}

function outlaw(context: EditorContext, who: "robber" | "pirate") {
  const { state, words } = context;
  const at = state.survey[who];
  const spot = (value: "frame" | "none", isThere: boolean) =>
    html`<button data-action="${who}-${value}" aria-pressed=${isThere}
      @click=${() => state.edit(({ scenario }) => Object.assign(scenario, { [who]: value }))}>${words.editor.spots[value]}</button>`;
  return html`<div class="outlaw" role="group" aria-label=${words.terms.marker[who]}>
    ${swatch(context, outlawBrush(who))}${spot("frame", at === "frame")}${spot("none", at === null)}
  </div>`;
}

export function spareSection(context: EditorContext) {
  const { state, words } = context;
  const spare = spareHarbors(state.sketch);
  const { mechanics: specs } = state.sketch.scenario;
  const isNeeded = editorHooks.some((editor) => editor.supply === "harbors" && specs[editor.table]);
  if (spare.length === 0 && !isNeeded) return nothing;
  const counts = harborKinds.map((kind) =>
    stepper(context, {
      name: kind,
      label: words.terms.harbor(kind),
      picture: harborIcon(kind),
      value: countOf(spare, kind),
      range: [0, limits.harbors],
      set: (sketch, count) => setSpareHarbors(sketch, withCount(spare, kind, count)),
    }),
  );
  return html`<details>
    <summary>${words.editor.spare}</summary>
    ${note(words.editor.spareNote)}
    <div class="counts">${counts}</div>
  </details>`;
}

export function areasPanel(context: EditorContext) {
  const { state, words } = context;
  return [
    palette(context, words.editor.tabs.areas, roleBrushes, "wide"),
    toggle("whole-islands", words.editor.wholeIslands, state.wholeIslands, (on) => {
      state.wholeIslands = on;
      state.take(state.brush);
    }),
    note(words.editor.areasNote),
  ];
}
