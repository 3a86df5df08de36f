/** The expansion's hooks for hands, dice and scores. */
import type { Mechanic } from "../mechanic.ts";

export const inTrays = {} satisfies Partial<Mechanic<"citiesAndKnights">>;
