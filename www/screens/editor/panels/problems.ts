import { html, nothing } from "lit";
import { icon } from "../../../art/index.ts";
import { kindOf } from "../../../board/geometry.ts";
import { clearPlace } from "../../../draft/places.ts";
import type { Problem } from "../../../engine/index.ts";
import { remedy } from "../../../text/errors.ts";
import { iconButton } from "../../../ui/buttons.ts";
import { warningText } from "../problems.ts";
import { expansionRefusal, expansionSwitches } from "./expansions.ts";
import { type EditorContext, note, placeText, section } from "./parts.ts";

export function problemsPanel(context: EditorContext) {
  const { state, words } = context;
  if (state.warnings.length > 0) {
    const items = state.warnings.map(
      (warning) =>
        html`<li data-code=${warning.code}>${icon("warning")}<div>${warningText(warning, words)}</div></li>`,
    );
    return [
      section(words.editor.warnings.title, html`<ul class="problems">${items}</ul>`),
      expansionSwitches(context),
    ];
  }
  if (state.problems.length === 0) {
    const ready = section(words.editor.ready, note(words.editor.readyNote));
    return [expansionRefusal(context) ? nothing : ready, expansionSwitches(context)];
  }
  const item = (problem: Problem, index: number) => {
    const { at, code } = problem;
    const canRemove = at && (code === "off-the-map" || kindOf(at) !== "hex");
    const remove = () => state.edit((sketch) => clearPlace(sketch, at ?? ""));
    return html`<li data-code=${code}>
      <span class="badge">${index + 1}</span>
      <div>${remedy(problem, words)}${at ? note(placeText(context, at)) : nothing}</div>
      ${canRemove ? iconButton("remove", "trash", words.editor.remove, remove) : nothing}
    </li>`;
  };
  return section(
    words.editor.problemCount(state.problems.length),
    html`<ol class="problems">${state.problems.map(item)}</ol>`,
  );
}

/** The button under the map: the first problem, or else the first warning, or that all is well. */
export function verdict(context: EditorContext, showAll: () => void) {
  const [{ problems, warnings }, { words }, refusal] = [context.state, context, expansionRefusal(context)];
  const [first = words.editor.ready, ...rest] = [
    ...problems.map((problem) => remedy(problem, words)),
    ...(refusal ? [refusal] : []),
    ...warnings.map((warning) => warningText(warning, words)),
  ];
  const isSound = problems.length + warnings.length === 0 && !refusal;
  return html`<button class="verdict ${isSound ? "sound" : ""}" data-action="problems" data-problems=${problems.length}
    data-warnings=${warnings.length} @click=${showAll}>
    ${problems.length > 0 ? html`<span class="badge">1</span>` : icon(isSound ? "check" : "warning")}
    <span aria-live="polite">${first}</span>
    ${rest.length > 0 ? html`<small>+${rest.length}</small>` : nothing}
  </button>`;
}
