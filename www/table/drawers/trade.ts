import { html, nothing } from "lit";
import { emblem, icon, resourceIcon } from "../../art/index.ts";
import { covers, goodsOf, NO_CARDS, total } from "../../engine/cards.ts";
import type { Seat } from "../../engine/index.ts";
import { isHuman, playerAt, seatsOf } from "../../engine/players.ts";
import { button } from "../../ui/buttons.ts";
import { playerName } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { isSecondPart } from "../pairs.ts";
import { cardIcons } from "../parts/offer.ts";
import { addToDraft, bankOrder, emptyDraft, isComplete, sendOffer, setDraft } from "../trading.ts";
import type { TradeDraft } from "../tray-state.ts";
import type { Panel } from "./panel.ts";

function side(context: Context, seat: Seat, draft: TradeDraft, which: "give" | "get") {
  const { view, words } = context;
  const { rates } = playerAt(view, seat);
  const [heading, label] =
    which === "give" ? [words.table.youGive, words.table.giveOne] : [words.table.youGet, words.table.getOne];
  return html`<div class="side ${which}" role="group" aria-label=${heading}>
    <span>${heading}</span>
    ${goodsOf(view).map((resource) => {
      const count = draft[which][resource] ?? 0;
      return button(
        {
          action: which,
          value: resource,
          look: `counted ${count ? "chosen" : ""}`,
          label: label(words.terms.resource[resource], count),
          counter: true,
          press: () => addToDraft(context, seat, which, resource),
        },
        [
          resourceIcon(resource),
          html`<small>${which === "give" ? `${rates[resource]}:1` : [icon("bank"), view.bank[resource]]}</small>`,
          count ? html`<span class="badge">${count}</span>` : nothing,
        ],
      );
    })}
  </div>`;
}

/** It names the true price, which may be more than the draft's one card. */
function bankButton(context: Context, seat: Seat, draft: TradeDraft) {
  const { words, trays, commands } = context;
  const order = bankOrder(context, seat, draft);
  const press = () =>
    order
      ? commands.actAll(seat, order.trades, () => trays.close(seat))
      : trays.tell(seat, ({ table }) => table.bankNeeds);
  const label = order
    ? words.table.bankTrade(words.terms.cards(order.price), words.terms.cards(draft.get))
    : undefined;
  return button(
    { action: "trade-bank", look: "bank", label, disabled: !isComplete(draft), press },
    order
      ? [
          html`<small>${words.table.bankTakes}</small>`,
          html`<span class="lot">${cardIcons(order.price)}</span>`,
        ]
      : [icon("bank"), html`<small>${words.table.bank}</small>`],
  );
}

/** Half a trade cannot be offered, but the bots can be asked for the other half. */
function askButton({ words, commands, hands }: Context, seat: Seat, draft: TradeDraft) {
  const question = total(draft.get) > 0 ? words.table.whoGives : words.table.whatFor;
  // A covered hand may ask about any card, or the refusal would tell the table what it lacks.
  const hand = hands[seat]?.player.hand;
  const press = () =>
    hand && !covers(hand, draft.give)
      ? commands.refuse(seat, { code: "cannot-afford", missing: NO_CARDS })
      : commands.askTerms(seat, draft);
  return button({ action: "ask-terms", look: "ask", press }, [icon("bot"), html`<span>${question}</span>`]);
}

function partners(context: Context, seat: Seat, draft: TradeDraft) {
  const { view, words, settings } = context;
  if (isSecondPart(view)) {
    return html`<div class="partners">${bankButton(context, seat, draft)}<p class="muted">${words.refusals.plain["no-player-trade"]}</p></div>`;
  }
  const isOpening = seat === view.active && !draft.replyTo;
  const others = isOpening
    ? seatsOf(view).filter((other) => other !== seat)
    : [draft.replyTo?.seat ?? view.active];
  const isHalf = !isComplete(draft) && total(draft.give) + total(draft.get) > 0;
  if (isOpening && isHalf && !settings.guide && others.some((other) => !isHuman(view, other))) {
    return html`<div class="partners">${bankButton(context, seat, draft)}${askButton(context, seat, draft)}</div>`;
  }
  const offer = (to: Seat[]) => ({
    disabled: !isComplete(draft),
    press: () => sendOffer(context, seat, draft, to),
  });
  return html`<div class="partners">
    ${isOpening ? bankButton(context, seat, draft) : nothing}
    ${others.map((other) => {
      const { name, color } = playerAt(view, other);
      return button({ action: "offer", value: other, label: words.table.offerTo(name), ...offer([other]) }, [
        emblem(color),
        html`<small>${isOpening ? playerName(view, other) : words.table.offerTo(name)}</small>`,
      ]);
    })}
    ${isOpening && others.length > 1 ? button({ action: "offer", value: "all", ...offer(others) }, [icon("person"), html`<small>${words.table.everyone}</small>`]) : nothing}
  </div>`;
}

export function tradePanel(context: Context, seat: Seat, draft: TradeDraft): Panel {
  const { view, words } = context;
  const clear = () => setDraft(context, seat, { ...draft, ...emptyDraft });
  return {
    name: "trade",
    title: draft.replyTo ? words.table.counterOffer : words.table.trade,
    bare: true,
    tools: button(
      { action: "clear", look: "quiet round", label: words.table.clear, press: clear },
      icon("erase"),
    ),
    body: [
      side(context, seat, draft, "give"),
      side(context, seat, draft, "get"),
      html`<p class="visually-hidden">${words.table.bankHolds(words.terms.cards(view.bank))}</p>`,
      partners(context, seat, draft),
    ],
  };
}
