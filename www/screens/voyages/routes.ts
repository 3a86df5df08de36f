import type { ScenarioId } from "../../engine/index.ts";
import type { Progress } from "../../records/voyages.ts";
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

/** The first scenario not yet played; after those, the first not yet won. */
export function nextPort(voyage: Voyage, progress: Progress): Port | undefined {
  const ports: readonly Port[] = voyages[voyage];
  return ports.find((port) => !progress[port]) ?? ports.find((port) => progress[port] !== "won");
}

export type Point = [along: number, across: number];

/**
 * Where each landfall lies, in percent: out along one side of a channel and back along the other, from the
 * home island to the New World. The chart runs rightwards, or downwards on a tall screen.
 */
export const bearings: Record<ScenarioId, Point> = {
  base: [11, 26],
  "new-shores": [30.5, 26],
  "four-islands": [50, 26],
  "fog-islands": [69.5, 26],
  "through-the-desert": [89, 26],
  "forgotten-tribe": [89, 74],
  "cloth-for-catan": [69.5, 74],
  "pirate-islands": [50, 74],
  wonders: [30.5, 74],
  "new-world": [11, 74],
};

export const landfalls = Object.keys(bearings) as ScenarioId[];

export type Leg = { to: ScenarioId; path: string };

/** A voyage from the home island, and the long one on to the New World. Each leg bends into the channel. */
export function legsOf(voyage: Voyage): Leg[] {
  const ports = voyage === "all" ? landfalls : (["base", ...voyages[voyage]] as const);
  return ports.slice(1).map((to, index) => {
    const [[x, y], [toX, toY]] = [bearings[ports[index] ?? to], bearings[to]];
    const reach = Math.abs(toY - y) > 20 ? 0 : Math.abs(toX - x) > 25 ? 14 : -4;
    const channel = 50 + Math.sign(50 - y) * reach;
    return {
      to,
      path: `M${x} ${y}C${x + (toX - x) / 5} ${channel} ${toX - (toX - x) / 5} ${channel} ${toX} ${toY}`,
    };
  });
}
