/** The table's goal and each seat's. What is remembered is relative, so that it suits the next scenario too. */

import { limits } from "../../engine/limits.ts";
import type { Preview } from "../../engine/previews.ts";
import type { CrewMember, Settings } from "../../storage/settings.ts";
import { duelGoals } from "./duel-goals.ts";

/** Goals that most maps can reach. A scenario's own may lie outside, and can always be chosen again. */
export const USUAL_TARGETS = { min: 5, max: 20 };
/** More than any scenario's opening pieces are worth. */
const LOWEST_OWN_GOAL = 4;
const CHILD_OFFSET = -2;
const FAMILY_SHARE = 0.75;
/** For a map whose duels nobody has measured. */
const DUEL_EXTRA = 3;

const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max);

/** The table's goal unless the players change it. */
export function presetGoal({ scenario, target, players }: Preview, preset: Settings["preset"]): number {
  if (preset === "family") return clamp(Math.round(target * FAMILY_SHARE), USUAL_TARGETS.min, target);
  if (preset !== "duel" || players.length !== 2) return target;
  return scenario.id ? duelGoals[scenario.id] : clamp(USUAL_TARGETS.max, target, target + DUEL_EXTRA);
}

export const tableGoal = (preview: Preview, { target, preset }: Settings): number =>
  target ?? presetGoal(preview, preset);

export const ownGoals = (goal: number) => ({
  min: Math.min(LOWEST_OWN_GOAL, goal),
  max: Math.min(Math.max(USUAL_TARGETS.max, goal), limits.target.max),
});

export function seatGoal({ goalOffset, child }: CrewMember, goal: number): number {
  const { min, max } = ownGoals(goal);
  return clamp(goal + (goalOffset ?? (child ? CHILD_OFFSET : 0)), min, max);
}
