/** What the replay and the review both show of one position. */
import { html, nothing } from "lit";
import { resourceIcon } from "../../art/index.ts";
import type { RecentMove } from "../../board/recent-moves.ts";
import { kindsIn } from "../../engine/cards.ts";
import type { GameEvent, PlayerView, Seat, TableView } from "../../engine/index.ts";
import { askMechanics } from "../../mechanics/index.ts";
import { heldKinds } from "../../table/held-cards.ts";
import { moveOf as anyMoveOf } from "../../table/last-moves.ts";
import type { Words } from "../../text/words.ts";

export const moveOf = (event: GameEvent): RecentMove[] => anyMoveOf(event).filter(({ at }) => at !== "frame");

export function cardsOf(player: PlayerView, view: TableView, words: Words) {
  const [{ hand }, { terms, table }] = [player, words];
  if (!hand) return nothing;
  const held = heldKinds(view, player, words);
  const label = [terms.cards(hand), ...held.map(({ name, count }) => table.held(name, count))];
  return html`<span class="cards" role="img" aria-label=${label.join(terms.comma)}>
    ${kindsIn(hand).map((kind) => html`<span>${resourceIcon(kind)}${hand[kind]}</span>`)}
    ${held.map(({ name, icon, count }) => html`<span title=${name}>${icon}${count}</span>`)}
    ${kindsIn(hand).length + held.length === 0 ? "–" : nothing}
  </span>`;
}

/** What a seat has built up in an expansion, which the board does not show. */
export const standingOf = (seat: Seat, view: TableView, words: Words) =>
  askMechanics(
    view,
    ({ expansion, holdings }, state) => expansion && holdings?.(state, seat, words, view),
  ).map(
    (facts) =>
      html`<span class="cards">${facts.map(
        ({ picture, label, count }) =>
          html`<span role="img" title=${label} aria-label="${label} ${count}">${picture}${count}</span>`,
      )}</span>`,
  );
