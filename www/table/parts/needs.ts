/** What a hand still lacks for each piece, in pictures that a child who cannot read can follow. */

import { html, nothing } from "lit";
import { developmentCard, icon, pieceIcon, resourceIcon } from "../../art/index.ts";
import { type Cards, kindsIn, spread, total } from "../../engine/cards.ts";
import type { Good, Piece, Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { askMechanics } from "../../mechanics/index.ts";
import type { Want } from "../../mechanics/mechanic.ts";
import type { Words } from "../../text/words.ts";
import { piecesOf } from "../choices.ts";
import { type Context, trayOf } from "../context.ts";

/** The depths of the strip that can lie between a tray and the board. */
const [NEEDS_DEPTH, TWO_ROWS] = [34, 52];

export type Purchase = Piece | "card";

/** What the mechanics add to the pieces. */
export const addedPurchases = (context: Context, seat: Seat) =>
  askMechanics(context.view, (mechanic, state) => mechanic.purchases?.(state, trayOf(context, seat))).flat();

export const purchasePicture = ({ view }: Context, seat: Seat, purchase: Purchase) =>
  purchase === "card" ? developmentCard(null) : pieceIcon(purchase, playerAt(view, seat).color);

/** Undefined unless the players have asked for it, and the hand is in full view. */
export function lackOf({ hands, settings, trays }: Context, seat: Seat, cost: Cards): Cards | undefined {
  const hand = settings.showNeeds && trays.plays(seat) ? hands[seat]?.player.hand : undefined;
  const short = (kind: Good) => Math.max(0, (cost[kind] ?? 0) - (hand?.[kind] ?? 0));
  return hand && Object.fromEntries(kindsIn(cost).map((kind) => [kind, short(kind)]));
}

export const needText = (name: string, missing: Cards, { table, terms }: Words): string =>
  total(missing) > 0 ? table.needs(name, terms.cards(missing)) : table.needsNothing(name);

/** A picture for each card, since a child counts pictures before figures. */
export const needPictures = (missing: Cards) =>
  total(missing) > 0
    ? html`<span class="missing">${spread(missing).map((kind) => html`<i data-kind=${kind}>${resourceIcon(kind)}</i>`)}</span>`
    : html`<span class="paid">${icon("check")}</span>`;

const hasLevels = ({ view }: Context): boolean =>
  askMechanics(view, ({ nextLevels }) => nextLevels).length > 0;

/** Pieces have a row unless the tray has its costs out, and levels have another. */
export function needsDepth(context: Context): number {
  if (!context.settings.showNeeds) return 0;
  if (context.compact) return hasLevels(context) ? TWO_ROWS : NEEDS_DEPTH;
  return hasLevels(context) ? NEEDS_DEPTH : 0;
}

/** The room that the board makes for a strip of needs at each tray round the table, if they have one. */
export const stripDepth = (context: Context): number =>
  context.shape === "around" && context.settings.openHands ? needsDepth(context) : 0;

/** What is left to buy, as the rows of the strip. */
function wantsOf(context: Context, seat: Seat): Want[][] {
  const { view, words, compact } = context;
  const usual = [...piecesOf(view), "card" as const].map((id) => ({
    id,
    name: id === "card" ? words.rules.developmentCard : words.terms.piece[id],
    picture: purchasePicture(context, seat, id),
    cost: view.costs[id],
    left: id === "card" ? view.deckSize : playerAt(view, seat).supply[id],
  }));
  const added = addedPurchases(context, seat).map((item) => ({ ...item, id: item.type }));
  const levels = askMechanics(view, ({ nextLevels }, state) => nextLevels?.(state, seat, words)).flat();
  const stocked = (items: (Want & { left: number })[]) => items.filter(({ left }) => compact && left > 0);
  return [stocked(usual), [...stocked(added), ...levels]];
}

/** It stays, empty, under a curtain, so that the board does not jump. */
export function needsStrip(context: Context, seat: Seat) {
  const { view, words } = context;
  const need = ({ id, name, picture, cost }: Want) => {
    const missing = view.turn > 0 && view.phase !== "over" && lackOf(context, seat, cost);
    if (!missing) return nothing;
    const label = needText(name, missing, words);
    return html`<span class="need" data-thing=${id} role="img" aria-label=${label} title=${label}
      >${picture}${needPictures(missing)}</span>`;
  };
  const rows = wantsOf(context, seat).filter((row) => row.length > 0);
  return html`<div class="needs ${needsDepth(context) === TWO_ROWS ? "stacked" : ""}">${rows.map((row) => html`<div>${row.map(need)}</div>`)}</div>`;
}
