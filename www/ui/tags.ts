/** Players, cards and counts, as they are shown beside words. */

import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { emblem, resourceCard, resourceIcon } from "../art/index.ts";
import type { Cards } from "../engine/cards.ts";
import { spread } from "../engine/cards.ts";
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

/** A count with its picture. `award` is the award that it has won, and `warning` says why it is a danger. */
export type Fact = {
  picture: TemplateResult;
  label: string;
  count: number;
  award?: string | undefined;
  warning?: string | undefined;
  /** The most that is safe, where that is not the usual. */
  limit?: number;
  look?: string;
  /** What stands for its award where the count is not shown. */
  prize?: TemplateResult;
};

function fact({ picture, label, count, award, warning, limit, look = "" }: Fact) {
  const note = award ?? warning;
  const state = award ? "award" : warning ? "warning" : count === 0 ? "zero" : "";
  return html`<span class="fact ${state} ${look}" role="img" title=${note ?? label} aria-label="${label} ${count} ${note ?? ""}"
    >${picture}${count}${warning ? "!" : limit ? html`<small>/${limit}</small>` : nothing}</span>`;
}

export const factRow = (facts: Fact[], look = "") =>
  html`<span class="facts ${look}">${facts.map(fact)}</span>`;

export function handSize(view: Seated, seat: Seat, { table }: Words): Fact {
  const { handSize: count, atRisk } = playerAt(view, seat);
  const warning = atRisk > 0 ? table.atRisk(atRisk) : undefined;
  return { picture: resourceCard(null), label: table.cardsInHand, count, warning };
}
