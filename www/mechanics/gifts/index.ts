import { harborIcon, markerIcon } from "../../art/index.ts";
import { playerAt } from "../../engine/players.ts";
import type { Content } from "../../ui/buttons.ts";
import { button } from "../../ui/buttons.ts";
import type { Mechanic } from "../mechanic.ts";
import type { Tray } from "../tray.ts";
import { giftIcon } from "./art.ts";
import { board } from "./board.ts";
import { editor } from "./editor.ts";

/** A harbor that found no room when it was given is placed later, by one of these. */
function keptHarborButtons({ view, words, seat, harbor, chooseHarbor, tell }: Tray): Content {
  return [...new Set(playerAt(view, seat).keptHarbors)].map((kind) => {
    const pressed = harbor === kind;
    const press = () =>
      view.harborSites.length === 0
        ? tell(({ refusals }) => refusals.plain["nowhere-to-build"])
        : chooseHarbor(pressed ? null : kind);
    return button({ action: "kept-harbor", value: kind, pressed, press }, [
      harborIcon(kind),
      words.mechanics.gifts.keptHarbor(words.terms.harbor(kind)),
    ]);
  });
}

export const gifts = {
  name: "gifts",
  sea: "forgotten-tribe",
  hasOwnActions: true,
  events: {
    "chip-found": {
      text: ({ seat }, { name, words }) => words.mechanics.gifts.chipFound(name(seat)),
      headline: true,
      sound: () => "bell",
    },
    "card-found": {
      text: ({ seat, card }, { name, words: { mechanics, terms } }) =>
        card
          ? mechanics.gifts.found(name(seat), terms.card[card])
          : mechanics.gifts.cardFoundHidden(name(seat)),
      headline: true,
      sound: () => "bell",
    },
    "harbor-found": {
      text: ({ seat, kind }, { name, words }) =>
        words.mechanics.gifts.found(name(seat), words.terms.harbor(kind)),
      headline: true,
      sound: () => "bell",
    },
  },
  help: (_, { mechanics: { gifts: text }, terms }) => ({
    topic: text.topic,
    differences: { "chip-reach": text.chipRule },
    legend: [
      [markerIcon("chip"), terms.marker.chip],
      [giftIcon(), text.gift],
    ],
  }),
  notes: ({ length }, { mechanics }) => (length > 0 ? [[giftIcon(), mechanics.gifts.left(length)]] : []),
  actions: (_, tray) => keptHarborButtons(tray),
  board,
  editor,
} satisfies Mechanic<"gifts">;
