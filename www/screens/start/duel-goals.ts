import type { ScenarioId } from "../../engine/index.ts";

/** The goal of a duel: one that bots reach in about as many turns as the base game's 15 (docs/performance.md). */
export const duelGoals: Record<ScenarioId, number> = {
  base: 15,
  "new-shores": 18,
  "four-islands": 19,
  "fog-islands": 15,
  "through-the-desert": 18,
  "forgotten-tribe": 15,
  "cloth-for-catan": 18,
  "pirate-islands": 12,
  wonders: 14,
  "new-world": 15,
};
