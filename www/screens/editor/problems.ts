import type { Sketch } from "../../draft/sketch.ts";
import type { Problem, Warning } from "../../engine/index.ts";
import { checkScenario } from "../../engine/index.ts";
import { mechanics } from "../../mechanics/index.ts";
import type { Words } from "../../text/words.ts";

export const warningText = (warning: Warning, { editor: { warnings } }: Words): string =>
  warning.code === "no-production" ? warnings.noProduction : warnings.goal(warning.target, warning.most);

/** The engine's problems with a sketch's file, as its author should hear them: each once. */
export function problemsOf({ scenario }: Sketch, toml: string): Problem[] {
  const problems = checkScenario(toml).map((problem) =>
    mechanics.reduce((told, { editor }) => editor.retell?.(told, scenario.mechanics) ?? told, problem),
  );
  const gist = ({ code, key, at }: Problem) =>
    ["out-of-range", "supply-short"].includes(code) ? key : `${code} ${at}`;
  return problems.filter(
    (problem, index) => problems.findIndex((other) => gist(other) === gist(problem)) === index,
  );
}
