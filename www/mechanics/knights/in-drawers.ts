/** The expansion's hooks for progress cards and improvements. */
import { nothing } from "lit";
import { levelsIcon, progressBlank, progressCard, progressIcon } from "../../art/knights/progress.ts";
import { progressCards } from "../../engine/knights.ts";
import type { Mechanic } from "../mechanic.ts";
import { digest } from "./digest.ts";
import { alchemistReminder } from "./drawers/alchemist.ts";
import { harborReminder } from "./drawers/harbor.ts";
import { cardsSheet } from "./drawers/held.ts";
import { improvementsSheet } from "./drawers/improvements.ts";
import { backsOf } from "./drawers/parts.ts";

export { cardPrompts } from "./drawers/questions.ts";

export const inDrawers = {
  cards: {
    title: ({ knights }) => knights.cards.title,
    word: ({ knights }) => knights.cards.word,
    backs: backsOf,
    blank: progressBlank,
    held: ({ progress = [] }, { knights: { terms } }) =>
      progressCards.flatMap((id) => {
        const count = progress.filter(({ card }) => card === id).length;
        return count > 0
          ? { id, name: terms.card[id], picture: progressCard(id), icon: progressIcon(id), count }
          : [];
      }),
    sheet: cardsSheet,
    reminders(state, tray) {
      if (tray.view.phase === "roll") return alchemistReminder(state, tray);
      return tray.view.phase === "main" ? harborReminder(state, tray) : nothing;
    },
    mends: "too-many-progress-cards",
  },
  drawer: {
    title: ({ knights }) => knights.improvements.improve,
    buys: "improve",
    isReference: true,
    picture: ({ players }, seat) => levelsIcon(players[seat]?.improvements ?? []),
    sheet: improvementsSheet,
  },
  digest,
} satisfies Partial<Mechanic<"citiesAndKnights">>;
