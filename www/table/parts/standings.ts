/** The whole race in a tray on an edge, the right way up for its player. */

import { html, nothing } from "lit";
import { markerIcon, vars } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { playerAt, seatsOf } from "../../engine/players.ts";
import { type Fact, factRow, playerName } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { routeAward } from "../events.ts";
import { raceGrid } from "../tray-plan.ts";
import {
  handCount,
  heldCount,
  holdings,
  leadOf,
  mechanicHoldings,
  publicPlayer,
  scoreBadge,
} from "./scores.ts";

/** What a player has that the board does not show at a glance. The buildings, which it does, are the last two holdings. */
export const tokens = (context: Context, seat: Seat): Fact[] =>
  [...holdings(context, seat).slice(0, -2), ...heldCount(context, seat)].filter(({ count }) => count > 0);

function awards(context: Context, seat: Seat) {
  const { view, words } = context;
  const award = (name: "longest-route" | "largest-army", title: string, lead: number) => {
    const label = words.table.holdsAward(title, lead);
    return html`<span class="prize" role="img" aria-label=${label} title=${label}>${markerIcon(name)}<b>${lead > 0 ? `+${lead}` : "="}</b></span>`;
  };
  return html`<span class="prizes">${[
    view.longestRoute === seat
      ? award("longest-route", routeAward(view, words), leadOf(view, seat, "routeLength"))
      : nothing,
    view.largestArmy === seat
      ? award("largest-army", words.terms.award["largest-army"], leadOf(view, seat, "knights"))
      : nothing,
    mechanicHoldings(context, seat).map(({ prize, award: label }) =>
      label
        ? html`<span class="prize" role="img" aria-label=${label} title=${label}>${prize}</span>`
        : nothing,
    ),
  ]}</span>`;
}

function runner(context: Context, seat: Seat, reader: Seat, hasCounts: boolean) {
  const { view } = context;
  const { color, points, target } = publicPlayer(context, seat);
  const isPlaying = view.active === seat && view.phase !== "over";
  // The reader's own count is on their Peek button.
  const hasHandSize = seat !== reader || context.hands[reader] !== undefined;
  const counts = () =>
    factRow([
      ...(hasHandSize ? [handCount(context, seat)] : []),
      ...tokens(context, seat).map(({ award: _shownAsPrize, ...fact }) => fact),
    ]);
  return html`<span class="runner ${seat === reader ? "own" : ""} ${isPlaying ? "playing" : ""}" data-runner=${seat} data-color=${color}
    ${vars({ "--share": Math.min(1, points / target) })}>${scoreBadge(context, seat)}${playerName(view, seat)}${hasCounts ? counts() : nothing}${awards(context, seat)}</span>`;
}

/** The reader comes first, and the others in the order of play. */
const seatsFrom = ({ view }: Context, reader: Seat): Seat[] =>
  seatsOf(view).map((offset) => (reader + offset) % view.players.length);

/** The bare scores, for a tray's line of words while a choice takes the race's place. */
export const scoreLine = (context: Context, reader: Seat) =>
  html`<span class="score-line">${seatsFrom(context, reader).map((seat) => scoreBadge(context, seat))}</span>`;

/**
 * It is one button, since six would each be too small: a finger opens the sheet of the player under it, and a key
 * the reader's own.
 */
export function standings(context: Context, reader: Seat, width: number) {
  const { view, trays } = context;
  const seats = seatsFrom(context, reader);
  const { columns, look } = raceGrid(width, seats.length);
  const goalsDiffer = seats.some((seat) => playerAt(view, seat).target !== playerAt(view, reader).target);
  const press = ({ currentTarget, clientX, clientY, detail }: MouseEvent) => {
    const root = (currentTarget as Element).getRootNode() as ShadowRoot;
    const pointed = detail > 0 ? root.elementFromPoint(clientX, clientY)?.closest("[data-runner]") : null;
    const seat = Number(pointed?.getAttribute("data-runner") ?? reader);
    const { drawer } = trays.of(reader);
    if (drawer?.kind === "player" && drawer.seat === seat) trays.close(reader);
    else trays.open(reader, { kind: "player", seat });
  };
  return html`<button type="button" class="runners ${look} ${goalsDiffer ? "handicapped" : ""}" data-action="player" value=${reader}
    ${vars({ "--columns": columns })} @click=${press}>${seats.map((seat) => runner(context, seat, reader, look === "cards"))}</button>`;
}
