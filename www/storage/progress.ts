import type { ScenarioId, TableView } from "../engine/index.ts";
import { fields, oneOf, type WebStorage } from "./web-storage.ts";

const marks = ["played", "won"] as const;

/** How far the people at this device have come in each scenario. */
export type Progress = Partial<Record<ScenarioId, (typeof marks)[number]>>;

const format = 1;

export function readProgress(storage: WebStorage): Progress {
  const stored = fields(fields(storage.read("voyages")).scenarios);
  return Object.fromEntries(Object.entries(stored).filter(([, mark]) => oneOf(marks, mark)));
}

/** Marks a finished game as played, or as won if a person won it. A win is never taken back. */
export function withResult(progress: Progress, { scenario, players, winners }: TableView): Progress {
  if (scenario.id === null || players.every(({ bot }) => bot)) return progress;
  const won = progress[scenario.id] === "won" || winners.some((seat) => !players[seat]?.bot);
  return { ...progress, [scenario.id]: won ? "won" : "played" };
}

export function writeProgress(storage: WebStorage, scenarios: Progress): void {
  storage.write("voyages", { format, scenarios });
}
