import { html, nothing } from "lit";
import { kindOf } from "../../../board/geometry.ts";
import { clearPlace } from "../../../draft/places.ts";
import type { Problem } from "../../../engine/index.ts";
import { remedy } from "../../../text/errors.ts";
import { iconButton } from "../../../ui/buttons.ts";
import { type EditorContext, note, placeText, section } from "./parts.ts";

export function problemsPanel(context: EditorContext) {
  const { state, words } = context;
  if (state.problems.length === 0) return section(words.editor.ready, note(words.editor.readyNote));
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
