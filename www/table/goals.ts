/** The race, when players may have goals of their own. */
import type { PlayerView, TableView } from "../engine/index.ts";

/** Below 0 until the goal is reached. It ranks players whose goals differ. */
export const pastGoal = ({ points, target }: PlayerView): number => points - target;

/** The different goals at the table, lowest first. */
export const goalsOf = ({ players }: Pick<TableView, "players">): number[] =>
  [...new Set(players.map(({ target }) => target))].sort((a, b) => a - b);

export const hasOwnGoals = (view: Pick<TableView, "players">): boolean => goalsOf(view).length > 1;
