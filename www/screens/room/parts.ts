/** What the host's screens and the guests' have in common. */
import { html, nothing, unsafeCSS } from "lit";
import { emblem, icon } from "../../art/index.ts";
import type { Seat } from "../../engine/index.ts";
import { scenarioIds } from "../../engine/previews.ts";
import type { RoomView, TableOptions } from "../../room/messages.ts";
import { oneOf } from "../../storage/web-storage.ts";
import { givenName, withColorNames } from "../../text/given-names.ts";
import type { Words } from "../../text/words.ts";
import { expansionsIn, gameName } from "../catalog.ts";
import styles from "./room.css?inline";

export const roomStyles = unsafeCSS(styles);

export const roomTitle = ({ scenario }: RoomView, words: Words): string =>
  gameName({ ...scenario, id: oneOf(scenarioIds, scenario.id) ?? null }, words);

export const expansionLines = ({ scenario }: RoomView, words: Words) =>
  expansionsIn(scenario).map(({ text }) => html`<p class="muted">${text(words).summary}</p>`);

export const seatNames = ({ seats }: RoomView, words: Words): string[] =>
  withColorNames(seats, words).map((seat) => seat.name.trim() || givenName(seat, words));

export const awaySeats = ({ seats }: RoomView): Seat[] =>
  [...seats.keys()].filter((seat) => seats[seat]?.away);

type Row = { isHost: boolean; name?(seat: Seat): unknown; tools?(seat: Seat): unknown };

function whereabouts(room: RoomView, seat: Seat, { room: text, screens }: Words, isHost: boolean): string {
  const { bot, guest, away } = room.seats[seat] ?? {};
  if (bot) return guest ? text.botStandsIn : screens.kinds[bot];
  if (!guest) return isHost ? text.here : text.atHost;
  return seat === room.seat ? text.you : away ? text.away : text.ownDevice;
}

export function seatList(room: RoomView, words: Words, { isHost, name, tools }: Row) {
  const names = seatNames(room, words);
  return html`<ol class="seats" aria-label=${words.screens.crew}>
      ${room.seats.map(
        (
          { color, away, bot },
          seat,
        ) => html`<li data-color=${color} data-seat=${seat} ?data-away=${away} ?data-bot=${bot !== null}>
          ${emblem(color)}
          <span class="who">${name?.(seat) ?? html`<bdi class="clipped">${names[seat]}</bdi>`}<small>${whereabouts(room, seat, words, isHost)}</small></span>
          <span class="tools">${tools?.(seat)}</span>
        </li>`,
      )}
    </ol>`;
}

export const watchersLine = ({ watchers }: RoomView, words: Words) =>
  watchers.length > 0
    ? html`<p class="muted watchers">${words.room.watching(words.terms.list(watchers))}</p>`
    : nothing;

export function optionsLine({ undo, hints, openHands, countCards, clock }: TableOptions, words: Words) {
  const { agreed } = words.room;
  const all = [
    undo ? agreed.undo : agreed.noUndo,
    hints ? agreed.hints : agreed.noHints,
    openHands && words.screens.openHandsOn,
    countCards && agreed.countCards,
    clock > 0 && words.clock.summary(clock),
  ];
  return html`<p class="muted" data-agreed>${all.filter(Boolean).join(" · ")}</p>`;
}

/** A line above the table about its devices. The region is always there, so that a screen reader hears it change. */
export const roomBand = (news?: { kind: string; text: string; buttons?: unknown }) =>
  html`<div role="status">${
    news
      ? html`<div class="band" data-news=${news.kind}>${icon("devices")}<span>${news.text}</span>${news.buttons}</div>`
      : nothing
  }</div>`;
