import type { Sketch } from "../../draft/sketch.ts";
import type { Problem, Warning } from "../../engine/index.ts";
import { checkScenario } from "../../engine/index.ts";
import { editorHooks } from "../../mechanics/index.ts";
import type { Words } from "../../text/words.ts";

export function warningText(warning: Warning, { editor: { warnings } }: Words): string {
  switch (warning.code) {
    case "no-production":
      return warnings.noProduction;
    case "goal-out-of-reach":
      return warnings.goal(warning.target, warning.most);
    case "goal-seldom-reached":
      return warnings.highGoal(warning.target, warning.likely, warning.players);
  }
}

/** The engine's problems with a sketch's file, as its author should hear them: each once. */
export function problemsOf({ scenario }: Sketch, toml: string): Problem[] {
  const problems = checkScenario(toml).map((problem) =>
    editorHooks.reduce((told, editor) => editor.retell?.(told, scenario.mechanics) ?? told, problem),
  );
  const gist = ({ code, key, at }: Problem) =>
    ["out-of-range", "supply-short"].includes(code) ? key : `${code} ${at}`;
  return problems.filter(
    (problem, index) => problems.findIndex((other) => gist(other) === gist(problem)) === index,
  );
}
