/** An open offer, in the tray of someone whom it concerns. It takes the place of the turn's buttons. */

import { html, nothing } from "lit";
import { emblem, icon, resourceIcon } from "../../art/index.ts";
import { type Cards, kindsIn } from "../../engine/cards.ts";
import type { Action, Offer, Seat } from "../../engine/index.ts";
import { hasToAnswer, isUnasked } from "../../engine/offers.ts";
import { playerAt } from "../../engine/players.ts";
import { button, type Content, toolButton } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import type { TrayOffer } from "../offers.ts";
import { startCounter } from "../trading.ts";

/** So that the verb after a long name is not cut off. */
const NAME_LETTERS = 9;

function shortName({ view }: Context, seat: Seat): string {
  const letters = [...playerAt(view, seat).name];
  return letters.length > NAME_LETTERS ? `${letters.slice(0, NAME_LETTERS - 1).join("")}…` : letters.join("");
}

export const cardIcons = (cards: Cards) =>
  kindsIn(cards).map((kind) => html`<span class="count"><b>${cards[kind]}</b>${resourceIcon(kind)}</span>`);

/** Who gives what. On a tray that goes round, "you" could be anyone, so everyone is named, as they are for an onlooker. */
export function terms(
  context: Context,
  { seat, offer, role }: Pick<TrayOffer, "offer"> & Partial<TrayOffer>,
) {
  const { view, words, trays } = context;
  const lot = (owner: Seat | undefined, label: string, cards: Cards) =>
    html`<p>${owner === undefined ? icon("trade") : emblem(playerAt(view, owner).color)}<span>${label}</span>
      <span class="lot" role="img" aria-label=${words.terms.cards(cards)}>${cardIcons(cards)}</span></p>`;
  const gives = (giver: Seat) =>
    giver === seat && trays.mode !== "pass"
      ? words.table.youGive
      : words.table.gives(shortName(context, giver));
  const partner = role === "maker" || !role ? (offer.to.length === 1 ? offer.to[0] : undefined) : seat;
  return html`<div class="terms" role="status">
    ${lot(offer.from, gives(offer.from), offer.give)}
    ${lot(partner, partner === undefined ? words.table.anyoneGives : gives(partner), offer.get)}
  </div>`;
}

function answers(context: Context, { seat, offer, role }: TrayOffer): Content {
  const { hands, words, commands, shared } = context;
  const answer = (type: "accept" | "decline") => ({
    action: type,
    press: () => commands.act(seat, { type, offer: offer.id }),
  });
  const decline = toolButton(answer("decline"), "close", words.table.decline);
  if (role === "accepted")
    return [
      html`<span class="state yes">${icon("check")}${words.table.accepted}</span>`,
      decline,
      html`<span></span>`,
    ];
  // On a shared screen Accept is always enabled, or it would tell what the hand holds.
  const isAccept = (action: Action) => action.type === "accept" && action.offer === offer.id;
  const unable = !shared && !hands[seat]?.actions.some(isAccept);
  const accept = { ...answer("accept"), look: "primary", disabled: unable };
  const ifAble = html`<span class="if-able">${icon("check")}<small>${words.table.ifAble}</small></span>`;
  return [
    hands[seat]
      ? toolButton(accept, "check", words.table.accept)
      : toolButton({ ...accept, label: words.table.acceptIfAble }, ifAble, words.table.accept),
    decline,
    toolButton(
      { action: "counter", press: () => startCounter(context, seat, offer) },
      "edit",
      words.table.counter,
    ),
  ];
}

/** Each partner keeps one place in the row, so that an answer never moves another's button. */
function reply(context: Context, { seat, offer }: TrayOffer, partner: Seat): Content {
  const { view, words, trays, commands } = context;
  const { name, color } = playerAt(view, partner);
  if (offer.accepted.includes(partner)) {
    const press = () => commands.act(seat, { type: "confirm", offer: offer.id, with: partner });
    const label = words.table.tradeWith(name);
    return html`<span class="reply" data-answer=${partner}>${toolButton({ action: "confirm", value: partner, look: "primary", label, press }, emblem(color), words.table.trade)}</span>`;
  }
  const counter = trays
    .offersOf(seat)
    .find((shown) => shown.offer.from === partner && shown.offer.replyTo === offer.id);
  if (counter) {
    const label = words.table.taskFor(name, words.table.countered);
    const press = () => trays.showOffer(counter);
    return html`<span class="reply" data-answer=${partner}>${toolButton({ action: "see-counter", value: partner, look: "ready", label, press }, emblem(color), words.table.countered)}</span>`;
  }
  return answerOf(context, offer, partner);
}

function stateOf({ view, settings }: Context, offer: Offer, partner: Seat) {
  if (hasToAnswer(offer, partner)) return settings.away.includes(partner) ? "away" : "thinking";
  if (offer.accepted.includes(partner)) return "accepted";
  return view.offers.some(({ from, replyTo }) => from === partner && replyTo === offer.id)
    ? "countered"
    : "declined";
}

const signs = {
  thinking: () => "…",
  away: () => icon("warning"),
  accepted: () => icon("check"),
  countered: () => icon("edit"),
  declined: () => icon("close"),
};

/** What someone has said to an offer, to be read and not pressed. A sign reads from further off than a word. */
export function answerOf(context: Context, offer: Offer, partner: Seat, signed = false) {
  const { view, words } = context;
  const { name, color } = playerAt(view, partner);
  const state = stateOf(context, offer, partner);
  return html`<span class="reply state ${state}" data-answer=${partner} role="img"
    aria-label=${words.table.taskFor(name, words.table[state])}>${emblem(color)}<small>${words.table[state]}</small>${signed ? html`<b>${signs[state]()}</b>` : nothing}</span>`;
}

function nextButton({ words, trays }: Context, shown: TrayOffer) {
  const all = trays.offersOf(shown.seat);
  const index = all.findIndex(({ offer }) => offer.id === shown.offer.id);
  const next = all[(index + 1) % all.length];
  if (!next || all.length === 1) return undefined;
  const isWaiting = all.some((other, place) => place !== index && other.pressing);
  return button(
    {
      action: "next-offer",
      look: `tool ${isWaiting ? "ready" : ""}`,
      label: words.table.nextOffer(index + 1, all.length),
      press: () => trays.showOffer(next),
    },
    [icon("next"), html`<small>${index + 1}/${all.length}</small>`],
  );
}

const muteButton = ({ words, muteOffers }: Context) =>
  toolButton(
    { action: "mute-offers", label: words.table.muteOffers, press: () => muteOffers(true) },
    "muted",
    words.table.mute,
  );

/** What hands the only tray on keeps away from the end of the row, where the next player finds End turn. */
export function offerButtons(context: Context, shown: TrayOffer) {
  const { view, words, trays, commands } = context;
  const { seat, offer, role } = shown;
  const withdraw = () => commands.act(seat, { type: "withdraw", offer: offer.id });
  const last =
    nextButton(context, shown) ??
    (isUnasked(view, offer) && !trays.isPartial ? muteButton(context) : nothing);
  return html`<div class="offer" data-offer=${offer.id} role="group" aria-label=${words.table.offers}>
    ${
      role === "maker"
        ? [
            toolButton({ action: "withdraw", press: withdraw }, "trash", words.table.withdraw),
            offer.to.map((partner) => reply(context, shown, partner)),
          ]
        : html`<span class="answers" data-answer=${seat}>${answers(context, shown)}</span>`
    }${last}
  </div>`;
}
