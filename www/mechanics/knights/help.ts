/** The expansion's hooks for the screens around the table. */
import { barbarianIcon } from "../../art/knights/pieces.ts";
import type { Mechanic } from "../mechanic.ts";
import { chronicle } from "./chronicle.ts";
import { help } from "./rules-sheet.ts";

export const explained = {
  expansion: {
    id: "cities-and-knights",
    picture: barbarianIcon,
    text: ({ knights }) => ({ name: knights.terms.name, ...knights.screens }),
    refusal: (obstacle, { knights }) => knights.unsuitable(obstacle),
  },
  help,
  chronicle,
} satisfies Partial<Mechanic<"citiesAndKnights">>;
