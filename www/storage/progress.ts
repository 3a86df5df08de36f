import type { ScenarioId, TableView } from "../engine/index.ts";
import { fields, oneOf, type WebStorage } from "./web-storage.ts";

const marks = ["played", "won"] as const;

/** How far the people at this device have come in each scenario. */
export type Progress = Partial<Record<ScenarioId, (typeof marks)[number]>>;

const format = 1;

export const progressFrom = (stored: unknown): Progress =>
  Object.fromEntries(Object.entries(fields(stored)).filter(([, mark]) => oneOf(marks, mark)));

export const readProgress = (storage: WebStorage): Progress =>
  progressFrom(fields(storage.read("voyages")).scenarios);

/** The better mark for each scenario. */
export function bestOf(...all: Progress[]): Progress {
  const entries = all.flatMap((progress) => Object.entries(progress));
  return Object.fromEntries([...entries, ...entries.filter(([, mark]) => mark === "won")]);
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
