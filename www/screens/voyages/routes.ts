import type { ScenarioId } from "../../engine/index.ts";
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

type Point = [along: number, across: number];

/** Where each port lies, in percent. The chart runs rightwards, or downwards on a tall screen. */
export const bearings: Record<Port, Point> = {
  "new-shores": [12, 50],
  "four-islands": [28, 21],
  "fog-islands": [50, 18],
  "through-the-desert": [72, 21],
  "forgotten-tribe": [88, 50],
  "cloth-for-catan": [72, 80],
  "pirate-islands": [50, 83],
  wonders: [28, 80],
};

/** A course through the ports. Each leg bends towards the open sea in the middle, a long one more. */
export function course(voyage: Voyage): string {
  const [start, ...rest] = voyages[voyage].map((port) => bearings[port]);
  let [x, y] = start ?? [0, 0];
  return rest.reduce((path, [toX, toY]) => {
    const pull = Math.hypot(toX - x, toY - y) > 42 ? 1 : 0.15;
    const bend = [((x + toX) / 2) * (1 - pull) + 56 * pull, ((y + toY) / 2) * (1 - pull) + 60 * pull];
    [x, y] = [toX, toY];
    return `${path}Q${bend} ${x},${y}`;
  }, `M${x},${y}`);
}
