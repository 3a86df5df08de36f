/** A hand as small plain digits, to be read under a cupped hand. Its pictures are the same for every hand. */

import { html, nothing, type TemplateResult } from "lit";
import { developmentCardIcon, resourceIcon } from "../../art/index.ts";
import { developmentCards, resources } from "../../engine/cards.ts";
import type { Seat } from "../../engine/index.ts";
import { refusalText } from "../../text/errors.ts";
import type { Context } from "../context.ts";
import { recentThefts, theftTexts } from "../thefts.ts";

export const signed = (change: number): string =>
  change > 0 ? `+${change}` : change < 0 ? `−${-change}` : "";

const cell = (kind: string, picture: TemplateResult, count: number, change: number) =>
  html`<span data-kind=${kind}>${picture}<b>${count}</b><i>${signed(change)}</i></span>`;

/** The live region is always there, or a screen reader would not speak what comes into it. */
export const peek = (context: Context, seat: Seat) =>
  html`<div class="peeked" role="status">${digits(context, seat)}</div>`;

function digits({ game, peeks, words, trays }: Context, seat: Seat) {
  const { table, terms } = words;
  const secrets = peeks[seat];
  const { hand, cards, newCards } = secrets?.player ?? {};
  if (!secrets || !hand || !cards) return nothing;
  const thefts = recentThefts(game.log, secrets, seat);
  const refusal = trays.of(seat).note?.secret?.refusal;
  const reason = refusal && refusalText(refusal, words);
  // A reason takes the row that it is not about.
  const reasonRow = html`<small class="reason">${reason}</small>`;
  const isAboutResources = refusal?.code === "cannot-afford";
  const spoken = [
    ...(reason ? [reason] : []),
    terms.cards(hand),
    ...developmentCards.flatMap((card) => (cards[card] ? table.held(terms.card[card], cards[card]) : [])),
    ...theftTexts(thefts, words),
  ];
  return html`<div class="digits" aria-hidden="true">
      ${reason && !isAboutResources ? reasonRow : resources.map((kind) => cell(kind, resourceIcon(kind), hand[kind], thefts[kind] ?? 0))}
      ${isAboutResources ? reasonRow : developmentCards.map((card) => cell(card, developmentCardIcon(card), cards[card], newCards?.[card] ?? 0))}
    </div>
    <span class="visually-hidden">${spoken.join(terms.comma)}</span>`;
}
