/** The bank's stacks, which lie beside the board round a tablet. */

import { html } from "lit";
import { developmentCard, resourceCard } from "../../art/index.ts";
import { resources } from "../../engine/cards.ts";
import type { Context } from "../context.ts";

const stack = (picture: unknown, count: number) =>
  html`<span class="stack ${count === 0 ? "none" : ""}">${picture}<span class="badge">${count}</span></span>`;

export function bankStacks({ view: { bank, deckSize }, words: { table, terms } }: Context) {
  const label = [table.bankHolds(terms.cards(bank)), table.held(table.developmentCards, deckSize)];
  return html`<div class="stacks" role="img" aria-label=${label.join(terms.comma)}>
    ${resources.map((kind) => stack(resourceCard(kind), bank[kind]))}${stack(developmentCard(null), deckSize)}
  </div>`;
}
