import { html, nothing } from "lit";
import { emblem, icon, resourceIcon } from "../../art/index.ts";
import { resources } from "../../engine/cards.ts";
import type { Seat } from "../../engine/index.ts";
import { playerAt, seatsOf } from "../../engine/players.ts";
import { button } from "../../ui/buttons.ts";
import { playerName } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import {
  addToDraft,
  bankPayment,
  emptyDraft,
  isComplete,
  sendOffer,
  setDraft,
  tradeWithBank,
} from "../trading.ts";
import type { TradeDraft } from "../tray-state.ts";
import type { Panel } from "./drawer.ts";

function side(context: Context, seat: Seat, draft: TradeDraft, which: "give" | "get") {
  const { words } = context;
  const [heading, label] =
    which === "give" ? [words.table.youGive, words.table.giveOne] : [words.table.youGet, words.table.getOne];
  return html`<div class="side" role="group" aria-label=${heading}>
    <span>${heading}</span>
    ${resources.map((resource) => {
      const count = draft[which][resource] ?? 0;
      return button(
        {
          action: which,
          value: resource,
          look: `counted ${count ? "chosen" : ""}`,
          label: label(words.terms.resource[resource], count),
          press: () => addToDraft(context, seat, which, resource),
        },
        [resourceIcon(resource), count ? html`<span class="badge">${count}</span>` : nothing],
      );
    })}
  </div>`;
}

const stock = ({ view, words }: Context) =>
  html`<div class="side stock" role="img" aria-label=${words.table.bankHolds(words.terms.cards(view.bank))}>
    <span>${words.table.bank}</span>${resources.map((resource) => html`<b>${view.bank[resource]}</b>`)}
  </div>`;

function bankButton(context: Context, seat: Seat, draft: TradeDraft) {
  const { view, words } = context;
  const payment = bankPayment(draft);
  const rate = payment ? ` ${playerAt(view, seat).rates[payment]}:1` : "";
  return button(
    {
      action: "trade-bank",
      disabled: !payment || !isComplete(draft),
      press: () => payment && tradeWithBank(context, seat, draft, payment),
    },
    [icon("bank"), html`<small>${words.table.bank}${rate}</small>`],
  );
}

function partners(context: Context, seat: Seat, draft: TradeDraft) {
  const { view, words } = context;
  const isOpening = seat === view.active && !draft.replyTo;
  const others = isOpening
    ? seatsOf(view).filter((other) => other !== seat)
    : [draft.replyTo?.seat ?? view.active];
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
    ${isOpening ? button({ action: "offer", value: "all", ...offer(others) }, [icon("person"), html`<small>${words.table.everyone}</small>`]) : nothing}
  </div>`;
}

export function tradePanel(context: Context, seat: Seat, draft: TradeDraft): Panel {
  const { words } = context;
  const clear = () => setDraft(context, seat, { ...draft, ...emptyDraft });
  return {
    name: "trade",
    title: draft.replyTo ? words.table.counterOffer : words.table.trade,
    tools: button({ action: "clear", look: "quiet small", press: clear }, [icon("erase"), words.table.clear]),
    body: [
      side(context, seat, draft, "give"),
      side(context, seat, draft, "get"),
      stock(context),
      partners(context, seat, draft),
    ],
  };
}
