/** Players, cards and counts, as they are shown beside words. */

import type { TemplateResult } from "lit";
import { html } from "lit";
import { emblem, resourceCard, resourceIcon } from "../art/index.ts";
import type { Cards } from "../engine/cards.ts";
import { kindsIn, spread } from "../engine/cards.ts";
import type { Seat, TableView } from "../engine/index.ts";
import { playerAt } from "../engine/players.ts";
import type { Words } from "../text/words.ts";

type Seated = Pick<TableView, "players">;

/** `bdi` keeps a right-to-left name from turning round the words beside it. */
export const playerName = (view: Seated, seat: Seat) =>
  html`<bdi class="name">${playerAt(view, seat).name}</bdi>`;

export const nameTag = (view: Seated, seat: Seat) =>
  html`<span class="tag">${emblem(playerAt(view, seat).color)}${playerName(view, seat)}</span>`;

export const costOf = (cost: Cards, { terms }: Words) =>
  html`<span class="cost" role="img" aria-label=${terms.cards(cost)}>${spread(cost).map(resourceIcon)}</span>`;

export const bundle = (cards: Cards, { terms }: Words) =>
  html`<span class="bundle" role="img" aria-label=${terms.cards(cards)}>${kindsIn(cards).map(
    (resource) =>
      html`<span class="counted">${resourceCard(resource)}<span class="badge">${cards[resource]}</span></span>`,
  )}</span>`;

/** A count with its picture. `award` names the award that it has won. */
export type Fact = { picture: TemplateResult; label: string; count: number; award?: string | false };

export const factRow = (facts: Fact[], look = "") =>
  html`<span class="facts ${look}">${facts.map(
    ({ picture, label, count, award }) =>
      html`<span class="fact ${award ? "award" : ""}" role="img" title=${award || label}
        aria-label="${label} ${count} ${award || ""}">${picture}${count}</span>`,
  )}</span>`;

export const handSize = (view: Seated, seat: Seat, words: Words): Fact => ({
  picture: resourceCard(null),
  label: words.table.resourceCards,
  count: playerAt(view, seat).handSize,
});
