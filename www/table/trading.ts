import type { Offer, Resource, Seat } from "../engine.ts";
import { kindsIn, plus, spread, total } from "./counts.ts";

import type { Session } from "./session.ts";
import type { Draft } from "./tray-state.ts";

export const emptyDraft: Draft = { give: {}, get: {} };

export function setDraft(session: Session, seat: Seat, draft: Draft): void {
  session.change(seat, { drawer: { kind: "trade", draft }, note: null });
}

/** Adds a card to one side of a seat's draft, or takes it off the other side if it is there. */
export function addToDraft(session: Session, seat: Seat, side: "give" | "get", resource: Resource): void {
  const { drawer } = session.tray(seat);
  const draft = drawer?.kind === "trade" ? drawer.draft : emptyDraft;
  const other = side === "give" ? "get" : "give";
  const change = draft[other][resource]
    ? { [other]: plus(draft[other], resource, -1) }
    : { [side]: plus(draft[side], resource, 1) };
  setDraft(session, seat, { ...draft, ...change });
}

export const isComplete = ({ give, get }: Draft): boolean => total(give) > 0 && total(get) > 0;

export function sendOffer(session: Session, seat: Seat, draft: Draft, to: Seat[]): void {
  const { give, get, replyTo } = draft;
  const answers = replyTo && { replyTo: replyTo.offer };
  session.change(seat, { drawer: null });
  if (session.act(seat, { type: "offer", give, get, to, ...answers })) return;
  session.change(seat, { drawer: { kind: "trade", draft } });
}

/** The one kind that a draft would pay the bank with. */
export function bankPayment({ give }: Draft): Resource | undefined {
  const kinds = kindsIn(give);
  return kinds.length === 1 ? kinds[0] : undefined;
}

/** Buys each wanted card at the player's rate, so that naming the payment once is enough. */
export function tradeWithBank(session: Session, seat: Seat, draft: Draft, give: Resource): void {
  let wanted = draft.get;
  for (const get of spread(draft.get)) {
    if (!session.act(seat, { type: "trade-bank", give, get })) return;
    wanted = plus(wanted, get, -1);
    setDraft(session, seat, { ...draft, get: wanted });
  }
  session.change(seat, { drawer: null });
}

export function startCounter(session: Session, seat: Seat, offer: Offer): void {
  session.passTo(seat);
  setDraft(session, seat, {
    give: offer.get,
    get: offer.give,
    replyTo: { offer: offer.id, seat: offer.from },
  });
}
