/** The race in one strip, for a phone beside a public board that shows the rest. */

import { html } from "lit";
import type { Seat } from "../../engine/index.ts";
import { playerAt, seatsOf } from "../../engine/players.ts";
import { playerName } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { awaitedSeats } from "../prompt.ts";
import { clockFace } from "./clock.ts";
import { awayBadge, scoreBadge, toggleSheet } from "./scores.ts";

function racer(context: Context, seat: Seat) {
  const { view } = context;
  return html`<button type="button" class="racer ${awaitedSeats(view).includes(seat) ? "asked" : ""}" data-action="player" value=${seat}
    data-color=${playerAt(view, seat).color} aria-current=${view.active === seat} @click=${() => toggleSheet(context, seat)}>
    <span class="who">${playerName(view, seat)}${awayBadge(context, seat)}${clockFace(context, seat)}</span>${scoreBadge(context, seat)}
  </button>`;
}

export const race = (context: Context) =>
  html`<div class="race" role="group" aria-label=${context.words.table.players}>${seatsOf(context.view).map((seat) => racer(context, seat))}</div>`;
