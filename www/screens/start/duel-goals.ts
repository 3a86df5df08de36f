import type { ScenarioId } from "../../engine/index.ts";

/** The goal of a duel in each built-in scenario. */
export const duelGoals: Record<ScenarioId, number> = {
  base: 15,
  "new-shores": 17,
  "four-islands": 17,
  "fog-islands": 15,
  "through-the-desert": 17,
  "forgotten-tribe": 17,
  "cloth-for-catan": 17,
  "pirate-islands": 13,
  wonders: 13,
  "new-world": 15,
};
