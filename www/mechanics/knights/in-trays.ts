/** The expansion's hooks for hands, dice and scores. */
import { progressBack, progressIcon, trackIcon } from "../../art/knights/progress.ts";
import { tracks } from "../../engine/knights.ts";
import type { Mechanic } from "../mechanic.ts";
import { dice } from "./dice.ts";
import { holdings, points } from "./standing.ts";

export const inTrays = {
  dice,
  holdings,
  points,
  nextLevels: ({ players }, seat, { knights }) =>
    (players[seat]?.improvements ?? []).flatMap(({ track, price, cannotImprove }) =>
      price && !cannotImprove
        ? {
            id: track,
            name: knights.trays.level(knights.terms.track[track]),
            picture: trackIcon(track),
            cost: price,
          }
        : [],
    ),
  handLimit: ({ players }, seat) => players[seat]?.handLimit,
  played: (event, { knights }) =>
    event.type === "progress-played" ? [progressIcon(event.card), knights.terms.card[event.card]] : undefined,
  decks: ({ decks, players }, { knights: { trays, terms } }) =>
    tracks.map((track) => ({
      back: progressBack(track),
      name: trays.deck(terms.track[track]),
      left: decks[track],
      held: players.map(({ progress }) => progress[track]),
    })),
} satisfies Partial<Mechanic<"citiesAndKnights">>;
