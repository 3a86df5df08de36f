import type { Words } from "../text/words.ts";
import { segments } from "../ui/controls.ts";

const OFFERED = [0, 30, 60, 120, 300];

/** The seconds for a decision, or 0 for no clock. */
export const clockChoice = (chosen: number, choose: (seconds: number) => void, { clock: text }: Words) =>
  segments({
    name: "clock",
    legend: text.name,
    values: OFFERED,
    chosen,
    label: (seconds) => (seconds === 0 ? text.off : text.length(seconds)),
    choose,
    note: chosen === 0 ? text.offNote : text.onNote,
  });
