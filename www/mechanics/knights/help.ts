/** The expansion's hooks for the screens around the table. */
import { barbarianIcon } from "../../art/knights/pieces.ts";
import type { Mechanic } from "../mechanic.ts";

export const explained = {
  expansion: {
    id: "cities-and-knights",
    picture: barbarianIcon,
    text: ({ knights }) => ({ name: knights.terms.name, ...knights.screens }),
    refusal: (obstacle, { knights }) => knights.unsuitable(obstacle),
  },
  help: (_, { knights }) => ({ topic: [knights.terms.name] }),
} satisfies Partial<Mechanic<"citiesAndKnights">>;
