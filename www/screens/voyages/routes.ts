import type { ScenarioId } from "../../engine.ts";
import type { Progress } from "../../storage/progress.ts";
import type { Voyage } from "../../storage/settings.ts";

/** The orders in which the rulebook suggests playing the scenarios. */
export const voyages = {
  all: [
    "new-shores",
    "four-islands",
    "fog-islands",
    "through-the-desert",
    "forgotten-tribe",
    "cloth-for-catan",
    "pirate-islands",
    "wonders",
  ],
  settlers: ["new-shores", "four-islands", "through-the-desert"],
  daring: ["new-shores", "fog-islands", "pirate-islands"],
  traders: ["new-shores", "forgotten-tribe", "cloth-for-catan"],
  builders: ["new-shores", "wonders"],
} as const satisfies Record<Voyage, ScenarioId[]>;

export type Port = (typeof voyages.all)[number];

export const isOnVoyage = (id: ScenarioId | null): boolean => voyages.all.some((port) => port === id);

/** The first scenario not yet played; after those, the first not yet won. */
export function nextPort(voyage: Voyage, progress: Progress): Port | undefined {
  const ports: readonly Port[] = voyages[voyage];
  return ports.find((port) => !progress[port]) ?? ports.find((port) => progress[port] !== "won");
}
