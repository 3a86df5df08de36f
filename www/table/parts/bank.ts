/** The bank's stacks, which lie beside the board round a tablet. */

import { html } from "lit";
import { resourceCard } from "../../art/index.ts";
import { goodsOf } from "../../engine/cards.ts";
import type { Context } from "../context.ts";
import { decksOf } from "../held-cards.ts";

const stack = (picture: unknown, count: number) =>
  html`<span class="stack ${count === 0 ? "none" : ""}">${picture}<span class="badge">${count}</span></span>`;

export function bankStacks({ view, words }: Context) {
  const { table, terms } = words;
  const decks = decksOf(view, words);
  const label = [
    table.bankHolds(terms.cards(view.bank)),
    ...decks.map(({ name, left }) => table.held(name, left)),
  ];
  return html`<div class="stacks" role="img" aria-label=${label.join(terms.comma)}>
    ${goodsOf(view).map((kind) => stack(resourceCard(kind), view.bank[kind] ?? 0))}${decks.map(({ back, left }) => stack(back, left))}
  </div>`;
}
