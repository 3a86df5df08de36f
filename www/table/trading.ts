import { type Cards, kindsIn, plus, spread, total } from "../engine/cards.ts";
import type { Action, Good, Offer, Seat, TableView } from "../engine/index.ts";
import { playerAt } from "../engine/players.ts";
import type { Context } from "./context.ts";
import { isSecondPart } from "./pairs.ts";
import type { TradeDraft } from "./tray-state.ts";

export const emptyDraft: TradeDraft = { give: {}, get: {} };

/** Whether the trade's drawer opens. In a second part it is for the bank alone. */
export const canDraft = (view: TableView, seat: Seat): boolean =>
  view.phase === "main" && (!isSecondPart(view) || view.active === seat);

export function setDraft({ trays }: Context, seat: Seat, draft: TradeDraft): void {
  trays.open(seat, { kind: "trade", draft });
}

/** Adds a card to one side of a seat's draft, or takes it off the other side if it is there. */
export function addToDraft(context: Context, seat: Seat, side: "give" | "get", resource: Good): void {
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
    trays.passTo(trays.due);
  });
}

/** The trades that would fill a draft from the bank, and all that they would take. */
export type BankOrder = { trades: Action[]; price: Cards };

/**
 * One kind on the giving side pays for everything, so that naming it once is enough. Several kinds must each be
 * there at the player's rate. Null if the bank could not tell what to take.
 */
export function bankOrder({ view }: Context, seat: Seat, draft: TradeDraft): BankOrder | null {
  const { rates } = playerAt(view, seat);
  const [wanted, kinds] = [spread(draft.get), kindsIn(draft.give)];
  const rateOf = (kind: Good) => rates[kind] ?? Number.NaN;
  const lotsOf = (kind: Good) =>
    kinds.length === 1 ? wanted.length : (draft.give[kind] ?? 0) / rateOf(kind);
  if (!isComplete(draft) || !kinds.map(lotsOf).every(Number.isInteger)) return null;
  const payments = spread(Object.fromEntries(kinds.map((kind) => [kind, lotsOf(kind)])));
  if (payments.length !== wanted.length) return null;
  return {
    trades: payments.map((give, index) => ({ type: "trade-bank", give, get: wanted[index] ?? give })),
    price: Object.fromEntries(kinds.map((kind) => [kind, lotsOf(kind) * rateOf(kind)])),
  };
}

export function startCounter(context: Context, seat: Seat, offer: Offer): void {
  setDraft(context, seat, {
    give: offer.get,
    get: offer.give,
    replyTo: { offer: offer.id, seat: offer.from },
  });
}
