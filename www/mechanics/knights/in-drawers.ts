/** The expansion's hooks for progress cards and improvements. */
import { progressBack, progressBlank, progressCard, progressIcon } from "../../art/knights/progress.ts";
import { progressCards, tracks } from "../../engine/knights.ts";
import type { Mechanic } from "../mechanic.ts";

type Prompts = Required<NonNullable<Mechanic["prompts"]>>;

export const cardPrompts = {} as Pick<
  Prompts,
  "draw-progress" | "discard-progress" | "give" | "take" | "take-progress"
>;

export const inDrawers = {
  cards: {
    title: ({ knights }) => knights.cards.title,
    backs: ({ players }, seat) =>
      tracks.flatMap((track) => Array(players[seat]?.progress[track] ?? 0).fill(progressBack(track))),
    blank: progressBlank,
    held: ({ progress = [] }, { knights: { terms } }) =>
      progressCards.flatMap((id) => {
        const count = progress.filter(({ card }) => card === id).length;
        return count > 0
          ? { id, name: terms.card[id], picture: progressCard(id), icon: progressIcon(id), count }
          : [];
      }),
  },
} satisfies Partial<Mechanic<"citiesAndKnights">>;
