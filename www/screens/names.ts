import { isolated } from "../text/isolate.ts";

/** The longest name that the editor takes for a scenario. A file's may be longer, and is cut short on screen. */
export const SCENARIO_NAME_CHARACTERS = 60;

/** A scenario's name as it is shown. */
export function shortened(name: string, limit = SCENARIO_NAME_CHARACTERS): string {
  const characters = [...name.trim().slice(0, 2 * limit + 2)];
  return isolated(
    characters.length > limit ? `${characters.slice(0, limit - 1).join("")}…` : characters.join(""),
  );
}
