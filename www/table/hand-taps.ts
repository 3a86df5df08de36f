import { plus, spread, total } from "../engine/cards.ts";
import type { Action, Resource, Seat } from "../engine/index.ts";
import type { Context } from "./context.ts";
import { owedBy } from "./discards.ts";
import { addToDraft, canDraft } from "./trading.ts";

/** A tap on a kind of card in the hand: it goes to the discard pile or into a trade. */
export function tapHand(context: Context, seat: Seat, resource: Resource): void {
  const { hands, view, shared, commands } = context;
  // Tapping a kind that one lacks asks for it, except where that would tell others of the lack.
  const lacking = !shared && hands[seat]?.player.hand?.[resource] === 0;
  const draft = () => addToDraft(context, seat, lacking ? "get" : "give", resource);
  if (owedBy(view, seat) > 0) chooseDiscard(context, seat, resource);
  else if (canDraft(view, seat)) draft();
  else commands.check(seat, { type: "trade" }, draft);
}

/** A hand that is not in view takes any choice, since a count that stopped would tell how many it holds. */
function chooseDiscard({ hands, view, trays }: Context, seat: Seat, resource: Resource): void {
  const held = hands[seat]?.player.hand?.[resource] ?? Number.POSITIVE_INFINITY;
  const { discards, uncovered } = trays.of(seat);
  if (uncovered) trays.uncover(seat);
  if (total(discards) >= owedBy(view, seat)) trays.tell(seat, ({ table }) => table.discardFull);
  else if ((discards[resource] ?? 0) < held)
    trays.change(seat, { discards: plus(discards, resource, 1), drawer: null, note: null });
}

export function confirmDiscards({ trays, commands }: Context, seat: Seat): void {
  const discards = spread(trays.of(seat).discards).map((resource): Action => ({ type: "discard", resource }));
  commands.actAll(seat, discards, () => trays.change(seat, { discards: {}, uncovered: false }));
}
