import { previews } from "../../pkg/previews.js";
import type { Edition, ScenarioId, TableView } from "./index.ts";

/** A built-in scenario as it opens, which the build has dealt beforehand. */
export function builtInPreview(id: ScenarioId, players: number, edition: Edition): TableView | undefined {
  const text = previews[`${id} ${players} ${edition}`];
  return text === undefined ? undefined : JSON.parse(text);
}
