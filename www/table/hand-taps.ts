import { gather, spread } from "../engine/cards.ts";
import type { Action, Good, Seat } from "../engine/index.ts";
import type { Context } from "./context.ts";
import { owedBy } from "./discards.ts";
import { addToDraft, canDraft } from "./trading.ts";

/** A tap on a kind of card in the hand: it goes to the discard pile or into a trade. */
export function tapHand(context: Context, seat: Seat, resource: Good): void {
  const { hands, view, shared, commands } = context;
  // Tapping a kind that one lacks asks for it, except where that would tell others of the lack.
  const lacking = !shared && hands[seat]?.player.hand?.[resource] === 0;
  const draft = () => addToDraft(context, seat, lacking ? "get" : "give", resource);
  if (owedBy(view, seat) > 0) chooseDiscard(context, seat, resource);
  else if (canDraft(view, seat)) draft();
  else commands.check(seat, { type: "trade" }, draft);
}

/** A hand that is not in view takes any choice, since a count that stopped would tell how many it holds. */
function chooseDiscard({ hands, peeks, view, trays }: Context, seat: Seat, resource: Good): void {
  const held = (hands[seat] ?? peeks[seat])?.player.hand?.[resource] ?? Number.POSITIVE_INFINITY;
  const { discards, uncovered } = trays.of(seat);
  if (uncovered) trays.uncover(seat);
  if (discards.length >= owedBy(view, seat)) trays.tell(seat, ({ table }) => table.discardFull);
  else if ((gather(discards)[resource] ?? 0) < held)
    trays.change(seat, { discards: [...discards, resource], drawer: null, note: null });
}

/** Takes back the last card that was chosen, or the last of one kind. */
export function keepCard({ trays }: Context, seat: Seat, resource?: Good): void {
  const { discards, uncovered } = trays.of(seat);
  if (uncovered) trays.uncover(seat);
  const last = discards.findLastIndex((kind) => kind === (resource ?? kind));
  trays.change(seat, { discards: discards.filter((_, index) => index !== last), note: null });
}

/** They go in the usual order, since that of choosing could tell what ran out. */
export function confirmDiscards({ trays, commands }: Context, seat: Seat): void {
  const pile = spread(gather(trays.of(seat).discards));
  commands.actAll(
    seat,
    pile.map((resource): Action => ({ type: "discard", resource })),
  );
}
