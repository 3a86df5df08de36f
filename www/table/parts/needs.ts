/** What a hand still lacks for each piece, in pictures that a child who cannot read can follow. */

import { html, nothing } from "lit";
import { developmentCard, icon, pieceIcon, resourceIcon } from "../../art/index.ts";
import { type Cards, kindsIn, spread, total } from "../../engine/cards.ts";
import type { Good, Piece, Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import type { Words } from "../../text/words.ts";
import { piecesOf } from "../choices.ts";
import type { Context } from "../context.ts";
import { NEEDS_DEPTH } from "../edges.ts";

export type Purchase = Piece | "card";

const leftOf = ({ view }: Context, seat: Seat, purchase: Purchase): number =>
  purchase === "card" ? view.deckSize : playerAt(view, seat).supply[purchase];

export const purchasePicture = ({ view }: Context, seat: Seat, purchase: Purchase) =>
  purchase === "card" ? developmentCard(null) : pieceIcon(purchase, playerAt(view, seat).color);

/** Undefined unless the players have asked for it, and the hand is in full view. */
export function lackOf({ hands, settings, trays }: Context, seat: Seat, cost: Cards): Cards | undefined {
  const hand = settings.showNeeds && trays.plays(seat) ? hands[seat]?.player.hand : undefined;
  const short = (kind: Good) => Math.max(0, (cost[kind] ?? 0) - (hand?.[kind] ?? 0));
  return hand && Object.fromEntries(kindsIn(cost).map((kind) => [kind, short(kind)]));
}

/** As `lackOf`, while one is left to buy. */
export const missingFor = (context: Context, seat: Seat, purchase: Purchase): Cards | undefined =>
  leftOf(context, seat, purchase) > 0 ? lackOf(context, seat, context.view.costs[purchase]) : undefined;

export const needText = (name: string, missing: Cards, { table, terms }: Words): string =>
  total(missing) > 0 ? table.needs(name, terms.cards(missing)) : table.needsNothing(name);

/** A picture for each card, since a child counts pictures before figures. */
export const needPictures = (missing: Cards) =>
  total(missing) > 0
    ? html`<span class="missing">${spread(missing).map((kind) => html`<i data-kind=${kind}>${resourceIcon(kind)}</i>`)}</span>`
    : html`<span class="paid">${icon("check")}</span>`;

/** The room that the board makes for a strip of needs at each tray round the table, if they have one. */
export const stripDepth = ({ settings, shape }: Context): number =>
  shape === "around" && settings.showNeeds && settings.openHands ? NEEDS_DEPTH : 0;

/** For a tray that keeps its costs folded. It stays, empty, under a curtain, so that the board does not jump. */
export function needsStrip(context: Context, seat: Seat) {
  const { view, words } = context;
  const need = (purchase: Purchase) => {
    const missing = view.turn > 0 && view.phase !== "over" && missingFor(context, seat, purchase);
    if (!missing) return nothing;
    const label = needText(
      purchase === "card" ? words.rules.developmentCard : words.terms.piece[purchase],
      missing,
      words,
    );
    return html`<span class="need" data-thing=${purchase} role="img" aria-label=${label} title=${label}
      >${purchasePicture(context, seat, purchase)}${needPictures(missing)}</span>`;
  };
  return html`<div class="needs">${[...piecesOf(view), "card" as const].map(need)}</div>`;
}
