import { html, nothing } from "lit";
import { icon, resourceCard } from "../../art/index.ts";
import { resources } from "../../engine/cards.ts";
import type { Resource, Seat } from "../../engine/index.ts";
import { isHuman, playerAt } from "../../engine/players.ts";
import { button } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { tapHand } from "../hand-taps.ts";

const HOLD_MS = 300;

/** Resting a finger on a hand uncovers it until the finger lifts. */
function peekWhileHeld({ trays, shared }: Context, seat: Seat, down: PointerEvent): void {
  if (!shared || down.button !== 0) return;
  const hand = down.currentTarget as HTMLElement;
  const timer = setTimeout(() => trays.change(seat, { held: true }), HOLD_MS);
  const listening = new AbortController();
  const release = ({ pointerId }: PointerEvent) => {
    if (pointerId !== down.pointerId) return;
    clearTimeout(timer);
    listening.abort();
    if (!trays.of(seat).held) return;
    trays.change(seat, { held: false });
    // The end of a hold is not a tap.
    hand.toggleAttribute("data-released", true);
  };
  for (const type of ["pointerup", "pointercancel"] as const) {
    window.addEventListener(type, release, { capture: true, signal: listening.signal });
  }
}

const swallowReleaseClick = {
  capture: true,
  handleEvent(event: MouseEvent) {
    const hand = event.currentTarget as HTMLElement;
    if (hand.hasAttribute("data-released") && !(event.isTrusted && event.detail === 0))
      event.stopPropagation();
    hand.removeAttribute("data-released");
  },
};

/** All five kinds are always there, so a covered hand can still trade and its shape tells nothing. */
function slot(context: Context, seat: Seat, resource: Resource) {
  const { game, view, words, trays } = context;
  const held = game.hands[seat]?.player.hand?.[resource];
  const count = held === undefined ? undefined : held - (trays.of(seat).discards[resource] ?? 0);
  const name = words.terms.resource[resource];
  return button(
    {
      action: "hand",
      value: resource,
      look: `slot ${count === undefined ? "covered" : count === 0 ? "none" : count > 1 ? "several" : ""}`,
      label: count === undefined ? name : words.table.held(name, count),
      disabled: !isHuman(view, seat) || view.phase === "over",
      press: () => tapHand(context, seat, resource),
    },
    [
      resourceCard(resource),
      count === undefined ? html`<span class="veil">?</span>` : html`<span class="badge">${count}</span>`,
    ],
  );
}

function peekButton({ view, words, trays }: Context, seat: Seat) {
  const { lifted } = trays.of(seat);
  const word = lifted ? words.table.hideHand : words.table.showHand;
  return button(
    {
      action: "peek",
      look: `peek ${lifted ? "" : "down"}`,
      label: word,
      press: () => trays.change(seat, { lifted: !lifted }),
    },
    [
      html`<span>${icon(lifted ? "hidden" : "eye")}<b>${playerAt(view, seat).handSize}</b></span>`,
      html`<small>${word}</small>`,
    ],
  );
}

export function hand(context: Context, seat: Seat) {
  const { view, shared } = context;
  const press = (event: PointerEvent) => {
    (event.currentTarget as HTMLElement).removeAttribute("data-released");
    peekWhileHeld(context, seat, event);
  };
  return html`<div class="hand" @pointerdown=${press} @click=${swallowReleaseClick}
    @contextmenu=${(event: Event) => event.preventDefault()}>
    ${resources.map((resource) => slot(context, seat, resource))}
    ${shared && isHuman(view, seat) ? peekButton(context, seat) : nothing}
  </div>`;
}

/** Stands in for a drawer's secrets until their owner asks to see them. */
export const curtain = ({ view, words, trays }: Context, seat: Seat) =>
  button({ action: "lift", look: "curtain", press: () => trays.change(seat, { lifted: true, note: null }) }, [
    icon("eye"),
    html`<span><b>${words.table.showHand}</b><small>${words.table.curtain(playerAt(view, seat).name)}</small></span>`,
  ]);
