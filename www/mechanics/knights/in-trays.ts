/** The expansion's hooks for hands, dice and scores. */
import { progressBack } from "../../art/knights/progress.ts";
import { tracks } from "../../engine/knights.ts";
import type { Mechanic } from "../mechanic.ts";
import { dice } from "./dice.ts";

export const inTrays = {
  dice,
  decks: ({ decks, players }, { knights: { trays, terms } }) =>
    tracks.map((track) => ({
      back: progressBack(track),
      name: trays.deck(terms.track[track]),
      left: decks[track],
      held: players.map(({ progress }) => progress[track]),
    })),
} satisfies Partial<Mechanic<"citiesAndKnights">>;
