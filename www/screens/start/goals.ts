/** The table's goal and each seat's. What is remembered is relative, so that it suits the next scenario too. */

import type { Preview } from "../../engine/previews.ts";
import type { CrewMember, Settings } from "../../storage/settings.ts";
import { duelGoals } from "./duel-goals.ts";

/** A scenario's own may be lower, and can always be chosen again. */
const LOWEST_GOAL = 5;
/** More than any scenario's opening pieces are worth. */
const LOWEST_OWN_GOAL = 4;
const CHILD_OFFSET = -2;
const FAMILY_SHARE = 0.75;
/** For a map whose duels nobody has measured. */
const DUEL_EXTRA = 3;

const clamp = (value: number, { min, max }: { min: number; max: number }) =>
  Math.min(Math.max(value, min), max);

/** The goals that the table may choose. The engine says how high games on this map reach. */
export const tableGoals = ({ scenario, target }: Preview) => ({
  min: Math.min(LOWEST_GOAL, target, scenario.highestTarget),
  max: scenario.highestTarget,
});

function wantedGoal({ scenario, target, players }: Preview, preset: Settings["preset"]): number {
  if (preset === "family") return Math.round(target * FAMILY_SHARE);
  if (preset !== "duel" || players.length !== 2) return target;
  return scenario.id ? duelGoals[scenario.id] : target + DUEL_EXTRA;
}

/** The table's goal unless the players change it. */
export const presetGoal = (preview: Preview, preset: Settings["preset"]): number =>
  clamp(wantedGoal(preview, preset), tableGoals(preview));

/** A remembered goal that is too high for this map stays remembered for the next. */
export const tableGoal = (
  preview: Preview,
  { target, preset }: Pick<Settings, "target" | "preset">,
): number => clamp(target ?? wantedGoal(preview, preset), tableGoals(preview));

/** The goals that one seat may have, beside the table's `goal`. */
export const ownGoals = (goal: number, highest: number) => ({
  min: Math.min(LOWEST_OWN_GOAL, goal),
  max: highest,
});

export const seatGoal = ({ goalOffset, child }: CrewMember, goal: number, highest: number): number =>
  clamp(goal + (goalOffset ?? (child ? CHILD_OFFSET : 0)), ownGoals(goal, highest));
