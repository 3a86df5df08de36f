/** The expansion's hooks for progress cards and improvements. */
import type { Mechanic } from "../mechanic.ts";

type Prompts = Required<NonNullable<Mechanic["prompts"]>>;

export const cardPrompts = {} as Pick<
  Prompts,
  "draw-progress" | "discard-progress" | "give" | "take" | "take-progress"
>;

export const inDrawers = {} satisfies Partial<Mechanic<"citiesAndKnights">>;
