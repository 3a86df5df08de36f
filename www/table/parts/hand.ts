import { html, nothing } from "lit";
import { icon, resourceCard } from "../../art/index.ts";
import type { Resource, Seat } from "../../engine.ts";
import { resources } from "../counts.ts";
import { tapHand } from "../hand-taps.ts";
import type { Scene } from "../scene.ts";
import { isHuman, playerAt } from "../seating.ts";
import type { Session } from "../session.ts";
import { button } from "./bits.ts";

const HOLD_MS = 300;

/** Resting a finger on a hand uncovers it until the finger lifts. */
function peekWhileHeld(session: Session, seat: Seat, down: PointerEvent): void {
  if (!session.shared || down.button !== 0) return;
  const hand = down.currentTarget as HTMLElement;
  const timer = setTimeout(() => session.change(seat, { held: true }), HOLD_MS);
  const listening = new AbortController();
  const release = ({ pointerId }: PointerEvent) => {
    if (pointerId !== down.pointerId) return;
    clearTimeout(timer);
    listening.abort();
    if (!session.tray(seat).held) return;
    session.change(seat, { held: false });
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
function slot({ session, view, words }: Scene, seat: Seat, resource: Resource) {
  const held = session.secrets(seat)?.hand?.[resource];
  const count = held === undefined ? undefined : held - (session.tray(seat).discards[resource] ?? 0);
  const name = words.terms.resource[resource];
  return button(
    {
      action: "hand",
      value: resource,
      look: `slot ${count === undefined ? "covered" : count === 0 ? "none" : count > 1 ? "several" : ""}`,
      label: count === undefined ? name : words.held(name, count),
      disabled: !isHuman(view, seat) || view.phase === "over",
      press: () => tapHand(session, seat, resource),
    },
    [
      resourceCard(resource),
      count === undefined ? html`<span class="veil">?</span>` : html`<span class="badge">${count}</span>`,
    ],
  );
}

function peekButton({ session, view, words }: Scene, seat: Seat) {
  const { lifted } = session.tray(seat);
  const word = lifted ? words.hideHand : words.showHand;
  return button(
    {
      action: "peek",
      look: `peek ${lifted ? "" : "down"}`,
      label: word,
      press: () => session.change(seat, { lifted: !lifted }),
    },
    [
      html`<span>${icon(lifted ? "hidden" : "eye")}<b>${playerAt(view, seat).handSize}</b></span>`,
      html`<small>${word}</small>`,
    ],
  );
}

export function hand(scene: Scene, seat: Seat) {
  const { session, view } = scene;
  const press = (event: PointerEvent) => {
    (event.currentTarget as HTMLElement).removeAttribute("data-released");
    peekWhileHeld(session, seat, event);
  };
  return html`<div class="hand" @pointerdown=${press} @click=${swallowReleaseClick}
    @contextmenu=${(event: Event) => event.preventDefault()}>
    ${resources.map((resource) => slot(scene, seat, resource))}
    ${session.shared && isHuman(view, seat) ? peekButton(scene, seat) : nothing}
  </div>`;
}

/** Stands in for a drawer's secrets until their owner asks to see them. */
export const curtain = ({ session, view, words }: Scene, seat: Seat) =>
  button(
    { action: "lift", look: "curtain", press: () => session.change(seat, { lifted: true, note: null }) },
    [
      icon("eye"),
      html`<span><b>${words.showHand}</b><small>${words.curtain(playerAt(view, seat).name)}</small></span>`,
    ],
  );
