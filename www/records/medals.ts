/** What a result earns on the voyages. */
import { isOwnWin, isPlayedOn, type Result } from "./result.ts";

export const medalNames = ["won", "hard", "feat"] as const;

export type Medal = (typeof medalNames)[number];

/** Marks that gave nobody any help. A lower goal is judged seat by seat. */
const HARMLESS = ["lower-goal", "repeat"];

export function earned(result: Result): Medal[] {
  if (result.scenario.id === null || isPlayedOn(result)) return [];
  const { marks, fullGoal } = result;
  // Medals belong to a device, so each earns its own.
  const seats = result.seats.filter(({ guest }) => !guest);
  const bots = result.seats.filter(({ bot }) => bot !== null);
  const isEarned = {
    won: seats.some(isOwnWin),
    hard:
      bots.length > 0 &&
      bots.every(({ bot }) => bot === "hard" || bot === "expert") &&
      marks.every((mark) => HARMLESS.includes(mark)) &&
      seats.some((seat) => isOwnWin(seat) && seat.target === fullGoal),
    feat: seats.some(({ bot, feat, handedOver }) => bot === null && feat && !handedOver),
  };
  return medalNames.filter((medal) => isEarned[medal]);
}
