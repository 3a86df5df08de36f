/** The race, when players may have goals of their own. */
import type { PlayerView, TableView } from "../engine/index.ts";

/** Below 0 until the goal is reached. It compares players whose goals differ. */
export const pastGoal = ({ points, target }: PlayerView): number => points - target;

export function goalRange({ players }: TableView): { least: number; most: number } {
  const goals = players.map(({ target }) => target);
  return { least: Math.min(...goals), most: Math.max(...goals) };
}

export const hasOwnGoals = ({ players }: TableView): boolean =>
  players.some(({ target }) => target !== players[0]?.target);
