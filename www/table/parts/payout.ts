/** The last roll and what it paid a tray's owner, the right way up for them. */

import { html, nothing } from "lit";
import { markerIcon, resourceCard } from "../../art/index.ts";
import { kindsIn } from "../../engine/cards.ts";
import type { GameEvent, Seat, TableView } from "../../engine/index.ts";
import { isMechanicPrompt, mechanicPrompt } from "../../mechanics/index.ts";
import type { Context } from "../context.ts";
import { describeEvent, displayOf } from "../events.ts";
import { lastPayout } from "../payout.ts";

function pictureOf(event: GameEvent, view: TableView) {
  const { picture, transfers } = displayOf(event);
  return picture?.(event, view) ?? transfers?.(event)[0]?.art;
}

export function payout({ game, view, words }: Context, seat: Seat) {
  const isUnpaid = isMechanicPrompt(view.prompt) && mechanicPrompt(view.prompt).delaysProduction;
  const paid = view.phase === "over" || isUnpaid ? undefined : lastPayout(game.log, seat);
  if (!paid) return nothing;
  const { roll, cards, goods, blocked } = paid;
  const { chairs, terms } = words;
  const kinds = kindsIn(cards);
  const label = [
    kinds.length > 0 ? chairs.paid(roll, terms.cards(cards)) : chairs.paidNothing(roll),
    ...goods.map((event) => describeEvent(event, view, words)),
    ...(blocked > 0 ? [chairs.blocked(blocked)] : []),
  ].join(" ");
  const gain = (picture: unknown, count: number) =>
    html`<span class="gain">${picture}<b>+${count}</b></span>`;
  const gains = [
    ...kinds.map((kind) => gain(resourceCard(kind), cards[kind] ?? 0)),
    ...goods.map((event) => gain(pictureOf(event, view), "count" in event ? event.count : 1)),
    ...(blocked > 0 ? [html`<span class="gain lost">${markerIcon("robber")}<b>${blocked}</b></span>`] : []),
  ];
  return html`<div class="payout ${gains.length > 0 ? "" : "empty"}" role="img" aria-label=${label} title=${label}>
    <b class="roll">${roll}</b>${gains.length > 0 ? gains : html`<small>${chairs.nothing}</small>`}
  </div>`;
}
