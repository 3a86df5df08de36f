import { html, nothing } from "lit";
import { developmentCard, emblem, icon, markerIcon, pieceIcon, resourceIcon } from "../../art/index.ts";
import { kindsIn } from "../../engine/cards.ts";
import type { PlayerView, Seat } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import { askMechanics } from "../../mechanics/index.ts";
import type { Fact } from "../../ui/tags.ts";
import { factRow, handSize, playerName } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { routeAward } from "../events.ts";

/** A player as the whole screen may know them: a peek must not put secret points on a public plaque. */
export const publicPlayer = ({ hands, view, shared }: Context, seat: Seat): PlayerView =>
  (shared ? null : hands[seat]?.player) ?? playerAt(view, seat);

/** Where a player's points come from. */
export function scoreParts(context: Context, seat: Seat): Fact[] {
  const { view, words } = context;
  const { score, color } = publicPlayer(context, seat);
  const parts: Fact[] = [
    {
      picture: pieceIcon("settlement", color),
      label: words.table.scoreParts.settlements,
      count: score.settlements,
    },
    { picture: pieceIcon("city", color), label: words.table.scoreParts.cities, count: score.cities },
    { picture: markerIcon("longest-route"), label: routeAward(view, words), count: score.longestRoute },
    {
      picture: markerIcon("largest-army"),
      label: words.terms.award["largest-army"],
      count: score.largestArmy,
    },
    { picture: markerIcon("chip"), label: words.table.scoreParts.chips, count: score.chips },
    ...askMechanics(view, (mechanic) => mechanic.points?.(score, words)),
    { picture: markerIcon("point"), label: words.table.scoreParts.cards, count: score.cards },
  ];
  return parts.filter(({ count }) => count > 0);
}

/** What a player has on the table, the scenario's own things first. */
export function holdings(context: Context, seat: Seat): Fact[] {
  const { view, words } = context;
  const player = publicPlayer(context, seat);
  const built = (kind: "settlement" | "city") =>
    view.pieces.filter((piece) => piece.seat === seat && piece.kind === kind).length;
  const facts: Fact[] = [
    {
      picture: pieceIcon("settlement", player.color),
      label: words.table.scoreParts.settlements,
      count: built("settlement"),
    },
    { picture: pieceIcon("city", player.color), label: words.table.scoreParts.cities, count: built("city") },
    { picture: markerIcon("chip"), label: words.table.scoreParts.chips, count: player.chips },
    { picture: markerIcon("point"), label: words.table.scoreParts.cards, count: player.score.cards },
    {
      picture: markerIcon("longest-route"),
      label: words.table.routeLength,
      count: view.scenario.longestRoute ? player.routeLength : 0,
      award: view.longestRoute === seat && routeAward(view, words),
    },
    {
      picture: markerIcon("knight"),
      label: words.table.knights,
      count: view.scenario.largestArmy ? player.knights : 0,
      award: view.largestArmy === seat && words.terms.award["largest-army"],
    },
  ];
  const special = askMechanics(view, (mechanic, state) => mechanic.holdings?.(state, seat, words, view));
  return [...special.flat(), ...facts.filter(({ count }) => count > 0)];
}

const cardCount = ({ view, words }: Context, seat: Seat): Fact => ({
  picture: developmentCard(null),
  label: words.table.developmentCards,
  count: playerAt(view, seat).cardCount,
});

export const cardCounts = (context: Context, seat: Seat): Fact[] => [
  handSize(context.view, seat, context.words),
  cardCount(context, seat),
];

export const developmentCount = (context: Context, seat: Seat): Fact[] =>
  [cardCount(context, seat)].filter(({ count }) => count > 0);

function openHand({ hands, words, settings }: Context, seat: Seat) {
  const hand = settings.openHands ? hands[seat]?.player.hand : undefined;
  if (!hand) return nothing;
  const facts = kindsIn(hand).map((kind) => ({
    picture: resourceIcon(kind),
    label: words.terms.resource[kind],
    count: hand[kind],
  }));
  return factRow(facts, "open-hand");
}

export function toggleSheet({ trays }: Context, seat: Seat): void {
  const tray = trays.trayFor(seat);
  const { drawer } = trays.of(tray);
  const isOpen = drawer?.kind === "player" && drawer.seat === seat;
  trays.change(tray, { drawer: isOpen ? null : { kind: "player", seat } });
}

export function medal(context: Context, seat: Seat) {
  const { name, color } = playerAt(context.view, seat);
  const { points } = publicPlayer(context, seat);
  return html`<span class="medal" role="img" aria-label=${context.words.table.pointsOf(name, points, context.view.target)}
    data-home=${seat}>${emblem(color)}<b>${points}</b></span>`;
}

function botMark({ view, words }: Context, seat: Seat) {
  const { bot } = playerAt(view, seat);
  return bot
    ? html`<span class="bot" role="img" aria-label=${words.table.levels[bot]}>${icon("bot")}</span>`
    : nothing;
}

export function plaque(context: Context, seat: Seat) {
  const { view } = context;
  const active = view.active === seat && view.phase !== "over";
  return html`<button type="button" class="plaque" data-action="player" value=${seat} data-color=${playerAt(view, seat).color}
    aria-current=${active} @click=${() => toggleSheet(context, seat)}>
    ${medal(context, seat)}
    <span class="who">${playerName(view, seat)}${botMark(context, seat)}</span>
    ${factRow([handSize(view, seat, context.words), ...developmentCount(context, seat)], "held")}${factRow(holdings(context, seat), "holdings")}${openHand(context, seat)}
  </button>`;
}
