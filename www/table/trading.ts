import { kindsIn, plus, spread, total } from "../engine/cards.ts";
import type { Action, Offer, Resource, Seat } from "../engine/index.ts";
import type { Context } from "./context.ts";
import type { TradeDraft } from "./tray-state.ts";

export const emptyDraft: TradeDraft = { give: {}, get: {} };

export function setDraft({ trays }: Context, seat: Seat, draft: TradeDraft): void {
  trays.open(seat, { kind: "trade", draft });
}

/** Adds a card to one side of a seat's draft, or takes it off the other side if it is there. */
export function addToDraft(context: Context, seat: Seat, side: "give" | "get", resource: Resource): void {
  const { drawer } = context.trays.of(seat);
  const draft = drawer?.kind === "trade" ? drawer.draft : emptyDraft;
  const other = side === "give" ? "get" : "give";
  const change = draft[other][resource]
    ? { [other]: plus(draft[other], resource, -1) }
    : { [side]: plus(draft[side], resource, 1) };
  setDraft(context, seat, { ...draft, ...change });
}

export const isComplete = ({ give, get }: TradeDraft): boolean => total(give) > 0 && total(get) > 0;

export function sendOffer({ trays, commands }: Context, seat: Seat, draft: TradeDraft, to: Seat[]): void {
  const { give, get, replyTo } = draft;
  const answers = replyTo && { replyTo: replyTo.offer };
  commands.act(seat, { type: "offer", give, get, to, ...answers }, () => {
    trays.close(seat);
    trays.passOn();
  });
}

/** The one kind that a draft would pay the bank with. */
export function bankPayment({ give }: TradeDraft): Resource | undefined {
  const kinds = kindsIn(give);
  return kinds.length === 1 ? kinds[0] : undefined;
}

/** Buys each wanted card at the player's rate, so that naming the payment once is enough. */
export function tradeWithBank(
  { trays, commands }: Context,
  seat: Seat,
  draft: TradeDraft,
  give: Resource,
): void {
  const order = spread(draft.get).map((get): Action => ({ type: "trade-bank", give, get }));
  commands.actAll(seat, order, () => trays.close(seat));
}

export function startCounter(context: Context, seat: Seat, offer: Offer): void {
  context.trays.passTo(seat);
  setDraft(context, seat, {
    give: offer.get,
    get: offer.give,
    replyTo: { offer: offer.id, seat: offer.from },
  });
}
