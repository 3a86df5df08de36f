/** A turn as one row of small pictures: the dice, the cards and the pieces. Each has its sentence as a title. */

import { html, nothing } from "lit";
import {
  developmentCard,
  developmentCardIcon,
  emblem,
  icon,
  markerIcon,
  pieceIcon,
  resourceCard,
  resourceIcon,
} from "../../art/index.ts";
import { type Cards, kindsIn } from "../../engine/cards.ts";
import type { Seat, TableView } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import type { Content } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { displayOf } from "../events.ts";
import type { LogLine } from "../log-lines.ts";
import type { Turn } from "../turns.ts";

const several = (cards: Cards): Content =>
  kindsIn(cards).map((kind) => [cards[kind] === 1 ? "" : `${cards[kind]}`, resourceIcon(kind)]);

const swap = (give: Cards, get: Cards): Content => [several(give), icon("arrow"), several(get)];

/** A headline keeps its words. Any other event with no picture is left to the whole log. */
function pictures({ event, type, cards, text }: LogLine, view: TableView): Content | undefined {
  const shield = (seat: Seat) => emblem(playerAt(view, seat).color);
  switch (event.type) {
    case "produced":
    case "picked":
      return ["+", several(cards)];
    case "discarded":
      return ["−", several(cards)];
    case "production-blocked":
      return [markerIcon("robber"), html`<s>+${event.count}</s>`];
    case "built":
      return pieceIcon(event.piece, playerAt(view, event.seat).color);
    case "ship-moved":
      return [pieceIcon("ship", playerAt(view, event.seat).color), icon("arrow")];
    case "robber-moved":
      return [markerIcon("robber"), icon("arrow")];
    case "pirate-moved":
      return [markerIcon("pirate"), icon("arrow")];
    case "stole":
      return [shield(event.from), "−", resourceCard(event.resource)];
    case "card-bought":
      return ["+", developmentCard(event.card)];
    case "card-played":
      return developmentCardIcon(event.card);
    case "bank-traded":
      return swap({ [event.give]: event.count }, { [event.get]: 1 });
    case "traded":
      return [swap(event.give, event.get), shield(event.with)];
    case "offered":
      return [icon("trade"), type === "offered" ? "?" : icon("close")];
    default: {
      const { sign, headline } = displayOf(event);
      return headline ? [sign?.(event) ?? nothing, html`<span>${text}</span>`] : sign?.(event);
    }
  }
}

/** What befell another player than the one on turn bears their emblem. */
function sign(line: LogLine, turn: Turn, view: TableView) {
  const shown = pictures(line, view);
  if (shown === undefined) return nothing;
  const isOthers = line.seat !== turn.seat && line.type !== "built" && !displayOf(line.event).headline;
  const owner = line.seat !== null && isOthers ? emblem(playerAt(view, line.seat).color) : nothing;
  return html`<span class="sign" data-type=${line.type} title=${line.text}>${owner}${shown}</span>`;
}

export function turnRow({ view }: Context, turn: Turn) {
  const color = turn.seat === null ? undefined : playerAt(view, turn.seat).color;
  const roll = turn.lines.map(({ event }) => event).find((event) => event.type === "rolled");
  // However many offers came to nothing, one sign says so.
  const spurned = turn.lines.findLast(({ type }) => type === "offer-closed");
  const lines = turn.lines.filter((line) => line.type !== "offer-closed" || line === spurned);
  return html`<div class="turn-row" data-color=${color ?? ""} aria-hidden="true">
    ${color ? html`${emblem(color)}<b class="total">${roll ? roll.dice[0] + roll.dice[1] : icon("dice")}</b>` : nothing}
    <span class="signs">${lines.map((line) => sign(line, turn, view))}</span>
  </div>`;
}
