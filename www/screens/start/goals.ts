/** The table's goal and each seat's. What is remembered is relative, so that it suits the next scenario too. */

import type { Preview } from "../../engine/previews.ts";
import type { CrewMember, Settings } from "../../storage/settings.ts";
import { duelGoals } from "./duel-goals.ts";

/** A scenario's own may be lower, and can always be chosen again. */
const LOWEST_GOAL = 5;
const LOWEST_OWN_GOAL = 4;
const CHILD_OFFSET = -2;
const FAMILY_SHARE = 0.75;
/** For a map whose duels nobody has measured. */
const DUEL_EXTRA = 3;

const clamp = (value: number, { min, max }: { min: number; max: number }) =>
  Math.min(Math.max(value, min), max);

/** The goals that the table may choose. The engine says how high games on this map reach. */
export const tableGoals = ({ scenario, target, raise = 0 }: Preview) => ({
  min: Math.min(LOWEST_GOAL + raise, target, scenario.highestTarget),
  max: scenario.highestTarget,
});

function wantedGoal({ scenario, target, players, raise = 0 }: Preview, preset: Settings["preset"]): number {
  if (preset === "family") return Math.round(target * FAMILY_SHARE);
  if (preset !== "duel" || players.length !== 2) return target;
  return scenario.id ? duelGoals[scenario.id] + raise : target + DUEL_EXTRA;
}

/** The table's goal unless the players change it. */
export const presetGoal = (preview: Preview, preset: Settings["preset"]): number =>
  clamp(wantedGoal(preview, preset), tableGoals(preview));

/** A remembered goal that is too high for this map stays remembered for the next. */
export const tableGoal = (
  preview: Preview,
  { target, preset }: Pick<Settings, "target" | "preset">,
): number =>
  clamp(target === null ? wantedGoal(preview, preset) : target + (preview.raise ?? 0), tableGoals(preview));

/** How the settings remember a goal that was chosen. */
export const rememberedGoal = (goal: number, preview: Preview, preset: Settings["preset"]): number | null =>
  goal === presetGoal(preview, preset) ? null : goal - (preview.raise ?? 0);

/** The points that a game begins with, and those that it can be expected to reach. */
export type Reach = Pick<Preview["scenario"], "openingPoints" | "highestTarget">;

/** The goals that one seat may have, beside the table's `goal`. */
export const ownGoals = (goal: number, { openingPoints, highestTarget }: Reach) => ({
  min: Math.min(Math.max(LOWEST_OWN_GOAL, openingPoints + 1), goal),
  max: highestTarget,
});

export const seatGoal = ({ goalOffset, child }: CrewMember, goal: number, reach: Reach): number =>
  clamp(goal + (goalOffset ?? (child ? CHILD_OFFSET : 0)), ownGoals(goal, reach));
