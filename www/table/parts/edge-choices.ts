/** A discard or a gold pick, in place of the buttons of a tray on an edge. */

import { html, nothing } from "lit";
import { icon, resourceIcon } from "../../art/index.ts";
import { type Cards, gather, goodsOf } from "../../engine/cards.ts";
import type { Seat } from "../../engine/index.ts";
import { button, toolButton } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { owedBy } from "../discards.ts";
import { resourceChoice } from "../drawers/demands.ts";
import { discardButton } from "../drawers/discard.ts";
import { keepCard, tapHand } from "../hand-taps.ts";
import { signed } from "./peek.ts";
import { hintButton } from "./tools.ts";

/** The peek and the choice in one. Only small digits tell of the hand: a kind that has run out looks like any other. */
function kinds(context: Context, seat: Seat, hand: Cards) {
  const { view, words, trays } = context;
  const pile = gather(trays.of(seat).discards);
  return goodsOf(view).map((resource) => {
    const chosen = pile[resource] ?? 0;
    const left = (hand[resource] ?? 0) - chosen;
    const label = words.chairs.discardKind(words.terms.resource[resource], left, chosen);
    const press = () => tapHand(context, seat, resource);
    return button({ action: "hand", value: resource, look: "kind", label, counter: true, press }, [
      resourceIcon(resource),
      html`<b>${left}</b><i>${signed(-chosen)}</i>`,
    ]);
  });
}

function cover({ view, words, trays }: Context, seat: Seat) {
  const press = () => trays.uncover(seat);
  return button({ action: "choose-discards", look: "curtain", press }, [
    icon("eye"),
    html`<span class="words"><b>${words.chairs.chooseDiscards(owedBy(view, seat))}</b><small>${words.chairs.cupHand}</small></span>`,
  ]);
}

function discarding(context: Context, seat: Seat, hasRoomForHint: boolean) {
  const { hands, peeks, words, trays } = context;
  const hand = (hands[seat] ?? peeks[seat])?.player.hand;
  const disabled = trays.of(seat).discards.length === 0;
  const keep = { action: "keep", counter: true, disabled, press: () => keepCard(context, seat) };
  return html`<div class="asking discards" data-drawer="discard" role="group" aria-label=${words.table.discard}>
    <div class="kinds-held">${hand ? kinds(context, seat, hand) : cover(context, seat)}</div>
    ${toolButton(keep, "undo", words.chairs.takeOneBack)}${discardButton(context, seat)}${hasRoomForHint ? hintButton(context, seat) : nothing}
  </div>`;
}

export function edgeChoice(context: Context, seat: Seat, task: string, hasRoomForHint: boolean) {
  const { view } = context;
  if (view.phase === "discard") return discarding(context, seat, hasRoomForHint);
  return html`<div class="asking" data-drawer="pick" role="group" aria-label=${task}>
    ${resourceChoice(context, seat, "pick", view.bank)}${hasRoomForHint ? hintButton(context, seat) : nothing}
  </div>`;
}
