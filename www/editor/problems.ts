import { checkScenario, type Problem } from "../engine.ts";
import { samePlace } from "./edits/places.ts";
import type { Sketch } from "./sketch.ts";

/** The engine's problems with a sketch's file, as its author should hear them: each once. */
export function problemsOf({ scenario }: Sketch, toml: string): Problem[] {
  // A line that is still being laid has its later parts on its settlement, which is no fault of theirs.
  const unfinished = (scenario.mechanics.fortresses?.lines ?? []).flatMap(
    ({ settlement, beachhead, fortress }) => [beachhead, fortress].filter((at) => samePlace(at, settlement)),
  );
  const problems = checkScenario(toml).map((problem): Problem => {
    const { code, at, message } = problem;
    const isEarly = code === "fortress-out-of-reach" && at && unfinished.includes(at);
    return isEarly ? { code: "line-missing", message } : problem;
  });
  const gist = ({ code, key, at }: Problem) => (code === "out-of-range" ? key : `${code} ${at}`);
  return problems.filter(
    (problem, index) => problems.findIndex((other) => gist(other) === gist(problem)) === index,
  );
}
