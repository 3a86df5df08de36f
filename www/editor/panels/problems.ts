import { html, nothing } from "lit";
import { kindOf } from "../../board/geometry.ts";
import type { Problem } from "../../engine.ts";
import { iconButton } from "../../screens/controls.ts";
import { clearPlace } from "../edits/places.ts";
import { remedy } from "../text/index.ts";
import { type Desk, note, placeText, section } from "./parts.ts";

export function problemsPanel(desk: Desk) {
  const { bench, words } = desk;
  if (bench.problems.length === 0) return section(words.ready, note(words.readyNote));
  const item = (problem: Problem, index: number) => {
    const { at, code } = problem;
    const canRemove = at && (code === "off-the-map" || kindOf(at) !== "hex");
    const remove = () => bench.edit((sketch) => clearPlace(sketch, at ?? ""));
    return html`<li data-code=${code}>
      <span class="badge">${index + 1}</span>
      <div>${remedy(problem, words.language)}${at ? note(placeText(desk, at)) : nothing}</div>
      ${canRemove ? iconButton("remove", "trash", words.remove, remove) : nothing}
    </li>`;
  };
  return section(
    words.problemCount(bench.problems.length),
    html`<ol class="problems">${bench.problems.map(item)}</ol>`,
  );
}
