/** The medals that `Progress` does not imply. They have a key of their own, which the first release leaves alone. */
import type { ScenarioId } from "../engine/index.ts";
import { fields, type WebStorage } from "./web-storage.ts";

/** By scenario, `hard` and `feat`. Any other word is kept, for a later release may add medals. */
export type Medals = Partial<Record<ScenarioId, string[]>>;

const format = 1;

/** Every medal that any of them holds, whatever they turn out to be. */
export function medalsFrom(...all: unknown[]): Medals {
  const medals = new Map<string, string[]>();
  for (const [id, list] of all.flatMap((stored) => Object.entries(fields(stored)))) {
    const words = Array.isArray(list) ? list.filter((medal) => typeof medal === "string") : [];
    if (words.length > 0) medals.set(id, [...new Set([...(medals.get(id) ?? []), ...words])].sort());
  }
  return Object.fromEntries(medals);
}

export const readMedals = (storage: WebStorage): Medals =>
  medalsFrom(fields(storage.read("medals")).scenarios);

export function writeMedals(storage: WebStorage, scenarios: Medals): void {
  storage.write("medals", { format, scenarios });
}
