import { html, nothing } from "lit";
import { emblem, icon, resourceIcon } from "../../art/index.ts";
import type { Seat } from "../../engine.ts";
import { resources } from "../counts.ts";
import { button, nameOf } from "../parts/bits.ts";
import type { Scene } from "../scene.ts";
import { playerAt, seatsOf } from "../seating.ts";
import {
  addToDraft,
  bankPayment,
  emptyDraft,
  isComplete,
  sendOffer,
  setDraft,
  tradeWithBank,
} from "../trading.ts";
import type { Draft } from "../tray-state.ts";
import type { Panel } from "./drawer.ts";

function side({ session, words }: Scene, seat: Seat, draft: Draft, which: "give" | "get") {
  const [heading, label] = which === "give" ? [words.youGive, words.giveOne] : [words.youGet, words.getOne];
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
          press: () => addToDraft(session, seat, which, resource),
        },
        [resourceIcon(resource), count ? html`<span class="badge">${count}</span>` : nothing],
      );
    })}
  </div>`;
}

const stock = ({ view, words }: Scene) =>
  html`<div class="side stock" role="img" aria-label=${words.bankHolds(words.terms.cards(view.bank))}>
    <span>${words.bank}</span>${resources.map((resource) => html`<b>${view.bank[resource]}</b>`)}
  </div>`;

function bankButton({ session, view, words }: Scene, seat: Seat, draft: Draft) {
  const payment = bankPayment(draft);
  const rate = payment ? ` ${playerAt(view, seat).rates[payment]}:1` : "";
  return button(
    {
      action: "trade-bank",
      disabled: !payment || !isComplete(draft),
      press: () => payment && tradeWithBank(session, seat, draft, payment),
    },
    [icon("bank"), html`<small>${words.bank}${rate}</small>`],
  );
}

function partners(scene: Scene, seat: Seat, draft: Draft) {
  const { session, view, words } = scene;
  const isOpening = seat === view.active && !draft.replyTo;
  const others = isOpening
    ? seatsOf(view).filter((other) => other !== seat)
    : [draft.replyTo?.seat ?? view.active];
  const offer = (to: Seat[]) => ({
    disabled: !isComplete(draft),
    press: () => sendOffer(session, seat, draft, to),
  });
  return html`<div class="partners">
    ${isOpening ? bankButton(scene, seat, draft) : nothing}
    ${others.map((other) => {
      const { name, color } = playerAt(view, other);
      return button({ action: "offer", value: other, label: words.offerTo(name), ...offer([other]) }, [
        emblem(color),
        html`<small>${isOpening ? nameOf(scene, other) : words.offerTo(name)}</small>`,
      ]);
    })}
    ${isOpening ? button({ action: "offer", value: "all", ...offer(others) }, [icon("person"), html`<small>${words.everyone}</small>`]) : nothing}
  </div>`;
}

export function tradePanel(scene: Scene, seat: Seat, draft: Draft): Panel {
  const { session, words } = scene;
  const clear = () => setDraft(session, seat, { ...draft, ...emptyDraft });
  return {
    name: "trade",
    title: draft.replyTo ? words.counterOffer : words.trade,
    tools: button({ action: "clear", look: "quiet small", press: clear }, [icon("erase"), words.clear]),
    body: [
      side(scene, seat, draft, "give"),
      side(scene, seat, draft, "get"),
      stock(scene),
      partners(scene, seat, draft),
    ],
  };
}
