/** The offers that Commercial Harbor allows for the rest of a turn. */
import { html, nothing } from "lit";
import { progressCard } from "../../../art/knights/progress.ts";
import { resources } from "../../../engine/cards.ts";
import type { Seat } from "../../../engine/index.ts";
import { playerAt } from "../../../engine/players.ts";
import { button, type Content } from "../../../ui/buttons.ts";
import { nameTag } from "../../../ui/tags.ts";
import type { Sheet } from "../../mechanic.ts";
import type { Tray } from "../../tray.ts";
import { goodChoice } from "./parts.ts";
import type { Knights } from "./wording.ts";

const type = "offer-resource";

export function harborSheet({ harborOffers }: Knights, tray: Tray): Sheet | undefined {
  const { view, words, draft } = tray;
  const to = harborOffers.find((seat) => seat === draft.seat) ?? harborOffers[0];
  if (to === undefined) return undefined;
  const text = words.knights.cards;
  const rival = (seat: Seat) =>
    button(
      { action: "offer-to", value: seat, pressed: seat === to, press: () => tray.setDraft({ type, seat }) },
      nameTag(view, seat),
    );
  return {
    title: text.offerTo(playerAt(view, to).name),
    body: [
      harborOffers.length > 1 ? html`<div class="recipients">${harborOffers.map(rival)}</div>` : nothing,
      goodChoice(tray, {
        action: type,
        word: text.offer,
        kinds: resources,
        among: ({ player }) => player.hand,
        choose: (resource) => tray.act({ type, to, resource }, tray.closeDrawer),
      }),
    ],
  };
}

export function harborReminder({ harborOffers }: Knights, { words, openDrawer }: Tray): Content {
  if (harborOffers.length === 0) return nothing;
  const left = words.knights.cards.offersLeft(harborOffers.length);
  const label = words.table.taskFor(words.knights.terms.card["commercial-harbor"], left);
  return button(
    { action: "harbor-offers", look: "reminder", label, press: () => openDrawer("cards", { type }) },
    [progressCard("commercial-harbor"), left],
  );
}
