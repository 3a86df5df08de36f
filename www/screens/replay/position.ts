/** What the replay and the review both show of one position. */
import { html, nothing } from "lit";
import { developmentCardIcon, resourceIcon } from "../../art/index.ts";
import type { RecentMove } from "../../board/recent-moves.ts";
import { developmentCards, kindsIn } from "../../engine/cards.ts";
import type { GameEvent, PlayerView } from "../../engine/index.ts";
import type { Words } from "../../text/words.ts";

/** Where to ring the board for an event. */
export function moveOf(event: GameEvent): RecentMove[] {
  if (event.type === "built") return [{ seat: event.seat, at: event.at }];
  const isMove =
    event.type === "ship-moved" || event.type === "robber-moved" || event.type === "pirate-moved";
  return isMove && event.to !== "frame" ? [{ seat: event.seat, at: event.to }] : [];
}

export function cardsOf({ hand, cards }: PlayerView, { terms, table }: Words) {
  if (!hand || !cards) return nothing;
  const held = developmentCards.filter((card) => cards[card] > 0);
  const label = [terms.cards(hand), ...held.map((card) => table.held(terms.card[card], cards[card]))];
  return html`<span class="cards" role="img" aria-label=${label.join(terms.comma)}>
    ${kindsIn(hand).map((kind) => html`<span>${resourceIcon(kind)}${hand[kind]}</span>`)}
    ${held.map((card) => html`<span title=${terms.card[card]}>${developmentCardIcon(card)}${cards[card]}</span>`)}
    ${kindsIn(hand).length + held.length === 0 ? "–" : nothing}
  </span>`;
}
