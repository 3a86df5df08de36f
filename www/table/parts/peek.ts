/** A hand as small plain digits, to be read under a cupped hand. Its pictures are the same for every hand. */

import { html, nothing, type TemplateResult } from "lit";
import { developmentCardIcon, resourceIcon, vars } from "../../art/index.ts";
import { developmentCards, goodsOf } from "../../engine/cards.ts";
import type { Seat } from "../../engine/index.ts";
import { hasDevelopmentCards } from "../../mechanics/index.ts";
import type { HeldKind } from "../../mechanics/mechanic.ts";
import { refusalText } from "../../text/errors.ts";
import type { Context } from "../context.ts";
import { heldKinds } from "../held-cards.ts";
import { recentThefts, theftTexts } from "../thefts.ts";

export const signed = (change: number): string =>
  change > 0 ? `+${change}` : change < 0 ? `−${-change}` : "";

const cell = (kind: string, picture: TemplateResult, count: number, change: number) =>
  html`<span data-kind=${kind}>${picture}<b>${count}</b><i>${signed(change)}</i></span>`;

/** The live region is always there, or a screen reader would not speak what comes into it. */
export const peek = (context: Context, seat: Seat) =>
  html`<div class="peeked" role="status">${digits(context, seat)}</div>`;

/** In two rows. There are too many kinds for a picture of each, and pictures of those held would tell the hand. */
function names(held: HeldKind[]) {
  const all = held.flatMap(({ name, count }) => Array<string>(count).fill(name));
  return html`<p class="names" ${vars({ "--columns": Math.max(1, Math.ceil(all.length / 2)) })}>${all.map((name) => html`<small>${name}</small>`)}</p>`;
}

function digits({ game, view, peeks, words, trays }: Context, seat: Seat) {
  const { table, terms } = words;
  const secrets = peeks[seat];
  const { hand, cards, newCards } = secrets?.player ?? {};
  if (!secrets || !hand) return nothing;
  const held = heldKinds(view, secrets.player, words);
  const thefts = recentThefts(game, secrets, seat);
  const refusal = trays.of(seat).note?.secret?.refusal;
  const reason = refusal && refusalText(refusal, words);
  // A reason takes the row that it is not about.
  const reasonRow = html`<small class="reason">${reason}</small>`;
  const isAboutResources = refusal?.code === "cannot-afford";
  const spoken = [
    ...(reason ? [reason] : []),
    terms.cards(hand),
    ...held.map(({ name, count }) => table.held(name, count)),
    ...theftTexts(thefts, view, words),
  ];
  const apart = hasDevelopmentCards(view)
    ? developmentCards.map((card) =>
        cell(card, developmentCardIcon(card), cards?.[card] ?? 0, newCards?.[card] ?? 0),
      )
    : names(held);
  return html`<div class="digits" aria-hidden="true">
      ${reason && !isAboutResources ? reasonRow : goodsOf(view).map((kind) => cell(kind, resourceIcon(kind), hand[kind] ?? 0, thefts[kind] ?? 0))}
      ${isAboutResources ? reasonRow : apart}
    </div>
    <span class="visually-hidden">${spoken.join(terms.comma)}</span>`;
}
