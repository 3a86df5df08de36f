/** The expansion's hooks for the screens around the table. */
import type { Mechanic } from "../mechanic.ts";

export const explained = {
  help: (_, { knights }) => ({ topic: [knights.terms.name] }),
} satisfies Partial<Mechanic<"citiesAndKnights">>;
