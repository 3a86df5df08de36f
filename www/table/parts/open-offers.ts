/** Offers that not everyone heard said: as an onlooker reads them, and the counters to one's own. */

import { html, nothing } from "lit";
import { emblem, icon } from "../../art/index.ts";
import type { Offer, Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { button } from "../../ui/buttons.ts";
import { nameTag } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { countersBeside } from "../offers.ts";
import { answerOf, cardIcons, terms } from "./offer.ts";

function sentence({ view, words }: Context, { from, give, get, replyTo }: Offer): string {
  const { log, terms } = words;
  return (replyTo === null ? log.offered : log.countered)(
    playerAt(view, from).name,
    terms.cards(give),
    terms.cards(get),
  );
}

function briefly(context: Context, offer: Offer) {
  return html`<p class="brief-offer" role="img" aria-label=${sentence(context, offer)}>
    ${nameTag(context.view, offer.from)}${cardIcons(offer.give)}${icon("trade")}${cardIcons(offer.get)}</p>`;
}

/** The first with everyone's answer, and the others in a line each. */
export function openOffers(context: Context) {
  const [offer, ...others] = context.view.offers;
  if (!offer) return undefined;
  return html`<div class="open-offers" role="group" aria-label=${context.words.table.offers}>
    ${terms(context, { offer })}
    <div class="replies">${offer.to.map((partner) => answerOf(context, offer, partner, true))}</div>
    ${others.map((other) => briefly(context, other))}
  </div>`;
}

export function counterOffers(context: Context, seat: Seat) {
  const { view, words, trays } = context;
  const { offer: own, drawer } = trays.of(seat);
  if (!trays.listsCounters || drawer) return nothing;
  return countersBeside(trays.offersOf(seat), own).map((counter) => {
    const { from, give, get } = counter.offer;
    const press = () => trays.showOffer(counter);
    return button(
      {
        action: "open-counter",
        value: from,
        look: "counter-offer",
        label: sentence(context, counter.offer),
        press,
      },
      [
        emblem(playerAt(view, from).color),
        html`<small>${words.table.youGet}</small>`,
        cardIcons(give),
        html`<small>${words.table.youGive}</small>`,
        cardIcons(get),
        icon("next"),
      ],
    );
  });
}
