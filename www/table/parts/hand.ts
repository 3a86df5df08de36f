import { html, nothing } from "lit";
import { developmentCard, markerIcon, resourceCard } from "../../art/index.ts";
import { developmentCards, resources } from "../../engine/cards.ts";
import type { Card, Resource, Seat } from "../../engine/index.ts";
import { isHuman } from "../../engine/players.ts";
import type { Secrets } from "../../protocol/messages.ts";
import { button } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { tapHand } from "../hand-taps.ts";
import { recentThefts, theftTexts } from "../thefts.ts";
import { curtain } from "./cover.ts";
import { signed } from "./peek.ts";

const countOf = ({ trays }: Context, seat: Seat, { player }: Secrets, resource: Resource): number =>
  (player.hand?.[resource] ?? 0) - (trays.of(seat).discards[resource] ?? 0);

const pileOf = (count: number): string => `slot ${["none", "", "two", "three"][count] ?? "many"}`;

const face = (resource: Resource, count: number) => [
  resourceCard(resource),
  html`<span class="badge">${count}</span>`,
];

function slots(context: Context, seat: Seat, secrets: Secrets) {
  const { game, view, words } = context;
  const thefts = recentThefts(game.log, secrets, seat);
  return resources.map((resource) => {
    const [count, stolen] = [countOf(context, seat, secrets, resource), thefts[resource] ?? 0];
    const label = words.table.held(words.terms.resource[resource], count);
    return button(
      {
        action: "hand",
        value: resource,
        look: pileOf(count),
        label: [label, ...theftTexts({ [resource]: stolen }, words)].join(words.terms.comma),
        counter: true,
        disabled: !isHuman(view, seat) || view.phase === "over",
        press: () => tapHand(context, seat, resource),
      },
      [
        face(resource, count),
        stolen ? html`<i class="theft">${markerIcon("robber")}${signed(stolen)}</i>` : nothing,
      ],
    );
  });
}

/** Development cards lie face up beside the others, and open their drawer. */
function fan({ view, words, trays, shared, shape }: Context, seat: Seat, { player: { cards } }: Secrets) {
  const held = developmentCards.flatMap((card) => Array<Card>(cards?.[card] ?? 0).fill(card));
  // A phone on its side has room for these or for the Hide button.
  if (held.length === 0 || (shared && shape === "low")) return nothing;
  const label = words.terms.list(held.map((card) => words.terms.card[card]));
  const press = () => trays.toggle(seat, "cards");
  return button(
    { action: "own-cards", look: "fan", label, disabled: !isHuman(view, seat), press },
    held.map((card) => html`<span>${developmentCard(card)}</span>`),
  );
}

/** The hand in the only tray: its cards, or the curtain over them. */
export function hand(context: Context, seat: Seat) {
  const secrets = context.hands[seat];
  return html`<div class="hand">
    ${secrets ? [slots(context, seat, secrets), fan(context, seat, secrets)] : nothing}${context.shared ? curtain(context, seat) : nothing}
  </div>`;
}

/** An open hand on an edge, where its cards are too small to be buttons. */
export const smallHand = (context: Context, seat: Seat, secrets: Secrets) =>
  html`<div class="hand">${resources.map((resource) => {
    const count = countOf(context, seat, secrets, resource);
    const label = context.words.table.held(context.words.terms.resource[resource], count);
    return html`<span class=${pileOf(count)} role="img" aria-label=${label}>${face(resource, count)}</span>`;
  })}</div>`;
