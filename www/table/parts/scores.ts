import { html, nothing } from "lit";
import { emblem, icon, markerIcon, pieceIcon, resourceIcon, vars } from "../../art/index.ts";
import { portrait } from "../../art/portraits.ts";
import { kindsIn } from "../../engine/cards.ts";
import type { PlayerView, Seat, TableView } from "../../engine/index.ts";
import { playerAt, seatsOf } from "../../engine/players.ts";
import { askMechanics } from "../../mechanics/index.ts";
import type { Fact } from "../../ui/tags.ts";
import { factRow, handSize, playerName } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { routeAward } from "../events.ts";
import { pastGoal } from "../goals.ts";
import { decksOf, heldPile, mechanicCards } from "../held-cards.ts";
import { awaitedSeats } from "../prompt.ts";
import { clockFace } from "./clock.ts";
import { isNext, roleBadge } from "./roles.ts";

/** A player as the whole screen may know them: a peek must not put secret points on a public plaque. */
export const publicPlayer = ({ hands, view, shared }: Context, seat: Seat): PlayerView => {
  const player = playerAt(view, seat);
  // A hand bears the name in the save, and the view the name in today's language.
  return { ...((shared ? null : hands[seat]?.player) ?? player), name: player.name };
};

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
    ...askMechanics(view, (mechanic, state) => mechanic.points?.(state, seat, words, view)).flat(),
    { picture: markerIcon("point"), label: words.table.scoreParts.cards, count: score.cards },
  ];
  return parts.filter(({ count }) => count > 0);
}

/** How far behind the holder of an award the next player is. */
export function leadOf(view: TableView, seat: Seat, measure: "routeLength" | "knights"): number {
  const rivals = view.players.filter((_, other) => other !== seat).map((player) => player[measure]);
  return playerAt(view, seat)[measure] - Math.max(...rivals);
}

const awardOf = ({ view, words }: Context, seat: Seat, title: string, measure: "routeLength" | "knights") =>
  words.table.holdsAward(title, leadOf(view, seat, measure));

export const mechanicHoldings = ({ view, words }: Context, seat: Seat): Fact[] =>
  askMechanics(view, (mechanic, state) => mechanic.holdings?.(state, seat, words, view)).flat();

/** What a player has on the table, as the same columns for everyone. Those that the board shows worst come first. */
export function holdings(context: Context, seat: Seat): Fact[] {
  const { view, words } = context;
  const { color, routeLength, knights, chips } = playerAt(view, seat);
  const built = (kind: "settlement" | "city", label: string): Fact => ({
    picture: pieceIcon(kind, color),
    label,
    count: view.pieces.filter((piece) => piece.seat === seat && piece.kind === kind).length,
  });
  const columns: (Fact | false)[] = [
    ...mechanicHoldings(context, seat),
    view.scenario.longestRoute && {
      picture: markerIcon("longest-route"),
      label: words.table.routeLength,
      count: routeLength,
      award:
        view.longestRoute === seat
          ? awardOf(context, seat, routeAward(view, words), "routeLength")
          : undefined,
    },
    view.scenario.largestArmy && {
      picture: markerIcon("knight"),
      label: words.table.knights,
      count: knights,
      award:
        view.largestArmy === seat
          ? awardOf(context, seat, words.terms.award["largest-army"], "knights")
          : undefined,
    },
    view.players.some((player) => player.chips > 0) && {
      picture: markerIcon("chip"),
      label: words.table.scoreParts.chips,
      count: chips,
    },
    built("city", words.table.scoreParts.cities),
    built("settlement", words.table.scoreParts.settlements),
  ];
  return columns.filter((column) => column !== false);
}

/** The size of a hand, against its limit where a mechanic sets that. */
export function handCount({ view, words }: Context, seat: Seat): Fact {
  const [limit] = askMechanics(view, ({ handLimit }, state) => handLimit?.(state, seat));
  return {
    ...handSize(view, seat, words),
    ...(limit && { label: words.table.handWithLimit(limit) }),
    ...(limit && limit !== view.houseRules.handLimit && { limit }),
  };
}

/** The cards that are held apart from the hand, if there are any. Backs that differ are fanned out. */
export function heldCount({ view, words }: Context, seat: Seat): Fact[] {
  const { title, picture, count } = heldPile(view, seat, words);
  if (count === 0) return [];
  const own = mechanicCards(view);
  if (!own) return [{ picture, label: title, count }];
  const decks = decksOf(view, words).flatMap(({ name, held }) =>
    held[seat] ? words.table.held(name, held[seat]) : [],
  );
  const backs = html`<span class="fanned">${own.cards.backs(own.state, seat)}</span>`;
  return [{ picture: backs, label: `${title} (${decks.join(words.terms.comma)})`, count }];
}

function openHand({ hands, words, settings }: Context, seat: Seat) {
  const hand = settings.openHands ? hands[seat]?.player.hand : undefined;
  if (!hand) return nothing;
  const facts = kindsIn(hand).map((kind) => ({
    picture: resourceIcon(kind),
    label: words.terms.resource[kind],
    count: hand[kind] ?? 0,
  }));
  return factRow(facts, "open-hand");
}

export function toggleSheet({ trays }: Context, seat: Seat): void {
  const tray = trays.trayFor(seat);
  const { drawer } = trays.of(tray);
  const isOpen = drawer?.kind === "player" && drawer.seat === seat;
  trays.change(tray, { drawer: isOpen ? null : { kind: "player", seat } });
}

/** The nearest to their own goal. Nobody leads while all are level, and at the end the engine decides. */
function isLeading(context: Context, seat: Seat): boolean {
  if (context.view.ending) return playerAt(context.view, seat).place === 1;
  const scores = seatsOf(context.view).map((each) => pastGoal(publicPlayer(context, each)));
  return (
    context.view.turn > 0 && scores[seat] === Math.max(...scores) && scores[seat] !== Math.min(...scores)
  );
}

export function scoreBadge(context: Context, seat: Seat) {
  const { words } = context;
  const { name, color, points, target } = publicPlayer(context, seat);
  const leads = isLeading(context, seat);
  const label = [words.table.pointsOf(name, points, target), ...(leads ? [words.table.leading] : [])];
  return html`<span class="score-badge" role="img" aria-label=${label.join(words.terms.comma)}
    data-home=${seat}><span class="arms">${emblem(color)}${leads ? html`<i class="cup">${icon("trophy")}</i>` : nothing}</span><b><span data-score=${seat}>${points}</span><small>/${target}</small></b></span>`;
}

function botBadge({ view, words }: Context, seat: Seat) {
  const { bot, captain } = playerAt(view, seat);
  return bot
    ? html`<span class=${captain ? "cameo" : "bot"} role="img" aria-label=${words.table.levels[bot]}>${captain ? portrait(captain) : icon("bot")}</span>`
    : nothing;
}

export function awayBadge({ words, settings }: Context, seat: Seat) {
  return settings.away.includes(seat) ? html`<small class="away">${words.table.away}</small>` : nothing;
}

/** Who has a plaque beside the trays on the edges. A public board shows the whole race in one place. */
export const railSeats = ({ view, trays, settings }: Context): Seat[] =>
  seatsOf(view).filter((seat) => settings.showing === "board" || !trays.plays(seat));

function isAwaited({ view, trays }: Context, seat: Seat): boolean {
  if (trays.isPartial) return awaitedSeats(view).includes(seat);
  return seat === (trays.mode === "pass" && trays.plays(view.active) ? trays.holder : view.active);
}

export function plaque(context: Context, seat: Seat) {
  const { view } = context;
  const { points, target } = publicPlayer(context, seat);
  const active = view.active === seat && view.phase !== "over";
  const isAsked = isAwaited(context, seat);
  return html`<button type="button" class="plaque ${isAsked && view.phase !== "over" ? "asked" : ""} ${isNext(view, seat) ? "next" : ""}" data-action="player" value=${seat} data-color=${playerAt(view, seat).color}
    aria-current=${active} @click=${() => toggleSheet(context, seat)}>
    ${scoreBadge(context, seat)}<i class="progress" ${vars({ "--share": Math.min(1, points / target) })}></i>
    <span class="who">${playerName(view, seat)}${botBadge(context, seat)}${awayBadge(context, seat)}${clockFace(context, seat)}</span>${roleBadge(context, seat)}
    ${factRow([handCount(context, seat), ...heldCount(context, seat)], "held")}${factRow(holdings(context, seat), "holdings")}${openHand(context, seat)}
  </button>`;
}
