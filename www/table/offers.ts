/** Open offers, as each player's tray meets them. A tray shows one at a time. */
import type { Offer, Seat, TableView } from "../engine/index.ts";
import { hasToAnswer, isUnasked } from "../engine/offers.ts";

/** One seat's part in an offer. It is `pressing` while that seat can move it on. */
export type TrayOffer = { seat: Seat; offer: Offer; role: "maker" | "asked" | "accepted"; pressing: boolean };

function partIn(offer: Offer, seat: Seat): TrayOffer[] {
  if (offer.from === seat) return [{ seat, offer, role: "maker", pressing: offer.accepted.length > 0 }];
  if (hasToAnswer(offer, seat)) return [{ seat, offer, role: "asked", pressing: true }];
  return offer.accepted.includes(seat) ? [{ seat, offer, role: "accepted", pressing: false }] : [];
}

export const offersOf = (view: TableView, seat: Seat, muteBotOffers: boolean): TrayOffer[] =>
  view.offers.flatMap((offer) => (muteBotOffers && isUnasked(view, offer) ? [] : partIn(offer, seat)));

/** The offer to show after a change. A new one never pushes aside the one that a player is about to answer. */
export function offerToShow(offers: TrayOffer[], shown: number | null): number | null {
  const pressing = offers.filter((each) => each.pressing);
  const candidates = pressing.length > 0 ? pressing : offers;
  return (candidates.find(({ offer }) => offer.id === shown) ?? candidates[0])?.offer.id ?? null;
}

/** The counter-offers to an offer that a seat has made and that is still open. */
const countersTo = (offers: TrayOffer[], id: number | null): TrayOffer[] =>
  offers.some(({ offer, role }) => offer.id === id && role === "maker")
    ? offers.filter(({ offer }) => offer.replyTo === id)
    : [];

/** The counter-offers to list with the offer on show: those to it, or the others to the offer that it counters. */
export function countersBeside(offers: TrayOffer[], id: number | null): TrayOffer[] {
  const shown = offers.find(({ offer }) => offer.id === id);
  const answered = shown?.role === "asked" ? shown.offer.replyTo : null;
  if (answered === null) return countersTo(offers, id);
  return offers.filter((each) => each !== shown && each.offer.replyTo === answered);
}

export function withoutCountersTo(offers: TrayOffer[], id: number | null): TrayOffer[] {
  const counters = countersTo(offers, id);
  return offers.filter((each) => !counters.includes(each));
}
