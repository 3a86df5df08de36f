/** What lies over a hand on a shared screen, and the two ways to look under it: a tap, or a resting finger. */

import { html, nothing } from "lit";
import { emblem, icon, resourceCard } from "../../art/index.ts";
import type { PlayerView, Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import type { Content } from "../../ui/buttons.ts";
import { TAP } from "../../ui/presses.ts";
import type { Context } from "../context.ts";
import type { Trays } from "../trays.ts";

/** A finger that has rested this long is shown the hand. */
const SHOW_MS = 250;
/**
 * A shorter press is still a tap, and leaves the hand open. A peek lies in everyone's view once its owner's hand
 * has gone, so it counts as held as soon as it could have been read.
 */
const HOLD_MS = { peek: 500, curtain: TAP.ms };
const [FEW_BACKS, MOST_BACKS] = [2, 5];

/** Covers whose last press was dealt with as it ended. Its click is not another. */
const justHeld = new WeakSet<EventTarget>();

function holdOpen(trays: Trays, seat: Seat, down: PointerEvent): void {
  const cover = down.currentTarget as EventTarget;
  justHeld.delete(cover);
  if (down.button !== 0) return;
  const timer = setTimeout(() => trays.change(seat, { held: true }), SHOW_MS);
  const listening = new AbortController();
  const release = (up: PointerEvent) => {
    if (up.pointerId !== down.pointerId) return;
    clearTimeout(timer);
    listening.abort();
    const { held, uncovered } = trays.of(seat);
    const wasHold = up.timeStamp - down.timeStamp >= HOLD_MS[trays.mode === "around" ? "peek" : "curtain"];
    if (!held && !wasHold) return;
    // The cover has moved from under the finger, so no click can be counted on.
    justHeld.add(cover);
    const travel = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY);
    const wasTap = !wasHold && up.type === "pointerup" && travel <= TAP.pixels;
    if (wasTap && !uncovered) trays.uncover(seat);
    else trays.cover(seat);
  };
  for (const type of ["pointerup", "pointercancel"] as const) {
    window.addEventListener(type, release, { capture: true, signal: listening.signal });
  }
}

function toggle(trays: Trays, seat: Seat, click: MouseEvent): void {
  if (justHeld.delete(click.currentTarget as EventTarget) && click.detail > 0) return;
  if (trays.of(seat).uncovered) trays.cover(seat);
  else trays.uncover(seat);
}

function cover({ trays }: Context, seat: Seat, look: string, label: string, content: Content) {
  const { uncovered, held } = trays.of(seat);
  return html`<button type="button" class=${look} data-action="peek" aria-label=${label} aria-expanded=${uncovered || held}
    @pointerdown=${(event: PointerEvent) => holdOpen(trays, seat, event)}
    @click=${(event: MouseEvent) => toggle(trays, seat, event)}>${content}</button>`;
}

function backs({ handSize, atRisk }: PlayerView, most: number) {
  const cards = Array.from({ length: Math.max(1, Math.min(handSize, most)) }, () => resourceCard(null));
  return html`<span class="backs ${handSize === 0 ? "none" : ""}">${cards}<span class="badge ${atRisk ? "warning" : ""}">${handSize}${atRisk ? "!" : ""}</span></span>`;
}

/** Around the table. It looks the same during a peek. */
export function peekButton(context: Context, seat: Seat) {
  const { table, terms } = context.words;
  const player = playerAt(context.view, seat);
  const label = [table.peekAt(player.handSize), ...(player.atRisk ? [table.atRisk(player.atRisk)] : [])];
  return cover(context, seat, "peek", label.join(terms.comma), [
    backs(player, FEW_BACKS),
    html`<small>${table.peek}</small>`,
  ]);
}

/**
 * When passing. Its button stays the same one while the hand shows, so that a finger and the focus stay on it.
 * For a player who is asked out of turn it moves aside: whoever still holds the device taps the middle by habit.
 * It never reaches the end of the row, where the last player's Hide button was.
 */
export function curtain(context: Context, seat: Seat) {
  const { view, words, hands } = context;
  const { table } = words;
  const player = playerAt(view, seat);
  const isAside = !hands[seat] && seat !== view.active;
  const label = hands[seat] ? table.hideHand : table.showHandOf(player.name);
  const [look, content]: [string, Content] = hands[seat]
    ? ["tool hide", [icon("hidden"), html`<small>${label}</small>`]]
    : isAside
      ? ["curtain aside", html`<span>${label}</span>`]
      : [
          "curtain",
          [
            backs(player, context.compact ? FEW_BACKS : MOST_BACKS),
            html`<span class="words"><b>${label}</b><small>${table.othersLookAway}</small></span>`,
          ],
        ];
  const passOn = html`<p class="pass-on">${emblem(player.color)}<b>${table.takeDevice(player.name)}</b></p>`;
  return html`${cover(context, seat, look, label, content)}${isAside ? passOn : nothing}`;
}
