import { html, nothing } from "lit";
import { markerIcon, resourceCard, vars } from "../../art/index.ts";
import { gather, goodsOf } from "../../engine/cards.ts";
import type { Good, Seat } from "../../engine/index.ts";
import type { HeldKind } from "../../mechanics/mechanic.ts";
import type { Secrets } from "../../protocol/messages.ts";
import { button } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { choosesFromList } from "../drawers/demands.ts";
import { isReference } from "../drawers/reference.ts";
import { digestOf } from "../events.ts";
import { tapHand } from "../hand-taps.ts";
import { heldKinds } from "../held-cards.ts";
import { hasManyKinds } from "../shape.ts";
import { recentThefts, theftTexts } from "../thefts.ts";
import { curtain } from "./cover.ts";
import { signed } from "./peek.ts";

const countOf = ({ trays }: Context, seat: Seat, { player }: Secrets, resource: Good): number =>
  (player.hand?.[resource] ?? 0) - (gather(trays.of(seat).discards)[resource] ?? 0);

const pileOf = (count: number): string => `slot ${["none", "", "two", "three"][count] ?? "many"}`;

const face = (resource: Good, count: number) => [
  resourceCard(resource),
  html`<span class="badge">${count}</span>`,
];

function slots(context: Context, seat: Seat, secrets: Secrets) {
  const { game, view, words, trays } = context;
  const thefts = recentThefts(game, secrets, seat);
  return goodsOf(view).map((resource) => {
    const [count, stolen] = [countOf(context, seat, secrets, resource), thefts[resource] ?? 0];
    const label = words.table.held(words.terms.resource[resource], count);
    return button(
      {
        action: "hand",
        value: resource,
        look: pileOf(count),
        label: [label, ...theftTexts({ [resource]: stolen }, view, words)].join(words.terms.comma),
        counter: true,
        disabled: !trays.plays(seat) || view.phase === "over",
        press: () => tapHand(context, seat, resource),
      },
      [
        face(resource, count),
        context.face === "cards" ? html`<small>${words.terms.resource[resource]}</small>` : nothing,
        stolen
          ? html`<i class="theft">${digestOf(view) ? nothing : markerIcon("robber")}${signed(stolen)}</i>`
          : nothing,
      ],
    );
  });
}

/** The cards that are held apart lie face up beside the others, and open their drawer. */
function fan({ view, words, trays, shared, shape }: Context, seat: Seat, { player }: Secrets) {
  const held = heldKinds(view, player, words).flatMap((kind) => Array<HeldKind>(kind.count).fill(kind));
  // In one row, a phone on its side has room for these or for the Hide button.
  if (held.length === 0 || (shared && shape === "low" && !hasManyKinds(view))) return nothing;
  const label = words.terms.list(held.map(({ name }) => name));
  const press = () => trays.toggle(seat, "cards");
  return button(
    { action: "own-cards", look: "fan", label, disabled: !trays.plays(seat), press },
    held.map(({ picture }) => html`<span>${picture}</span>`),
  );
}

/** From this height, an upright phone has room for three rows of large cards. */
const THREE_ROWS = 760;
/** More than this would leave a card too narrow for a finger. */
const MOST_IN_A_ROW = 5;

/** Over a deep sheet, a short phone has room for two rows. A third would shrink each picture to nothing. */
function hasOnlyTwoRows(context: Context, seat: Seat): boolean {
  const { view, trays, size, shape } = context;
  const { drawer } = trays.of(seat);
  const isDeep = isReference(drawer, view) || choosesFromList(context, seat);
  return isDeep && shape === "tall" && size.height < THREE_ROWS;
}

/** A phone's whole screen of cards, each with its name. */
function largeHand(context: Context, seat: Seat, secrets: Secrets) {
  const { view, words, trays, size } = context;
  const [kinds, own] = [goodsOf(view).length, heldKinds(view, secrets.player, words)];
  const held = kinds + own.length > 2 * MOST_IN_A_ROW && hasOnlyTwoRows(context, seat) ? [] : own;
  const places = kinds + held.length;
  const rows = Math.max(places > 6 && size.height >= THREE_ROWS ? 3 : 2, Math.ceil(places / MOST_IN_A_ROW));
  const apart = ({ id, name, picture, count }: HeldKind) => {
    const press = () => trays.toggle(seat, "cards");
    return button(
      { action: "own-cards", value: id, look: pileOf(count), label: words.table.held(name, count), press },
      [picture, html`<span class="badge">${count}</span><small>${name}</small>`],
    );
  };
  return html`<div class="hand" ${vars({ "--rows": rows, "--columns": Math.ceil(places / rows) })}>${slots(context, seat, secrets)}${held.map(apart)}</div>`;
}

/** The hand in the only tray: its cards, or the curtain over them. */
export function hand(context: Context, seat: Seat) {
  const secrets = context.hands[seat];
  if (secrets && context.face === "cards") return largeHand(context, seat, secrets);
  return html`<div class="hand ${secrets ? "shown" : ""} ${secrets && context.shared ? "with-hide" : ""}">
    ${secrets ? [slots(context, seat, secrets), fan(context, seat, secrets)] : nothing}${context.shared ? curtain(context, seat) : nothing}
  </div>`;
}

/** An open hand on an edge, where its cards are too small to be buttons. */
export const smallHand = (context: Context, seat: Seat, secrets: Secrets) =>
  html`<div class="hand">${goodsOf(context.view).map((resource) => {
    const count = countOf(context, seat, secrets, resource);
    const label = context.words.table.held(context.words.terms.resource[resource], count);
    return html`<span class=${pileOf(count)} role="img" aria-label=${label}>${face(resource, count)}</span>`;
  })}</div>`;
