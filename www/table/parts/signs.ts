/** A turn as one row of small pictures: the dice, the cards and the pieces. Each has its sentence as a title. */

import { html, nothing } from "lit";
import {
  developmentCard,
  developmentCardIcon,
  emblem,
  icon,
  markerIcon,
  numberIcon,
  pieceIcon,
  resourceCard,
} from "../../art/index.ts";
import type { Seat, TableView } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import type { Content } from "../../ui/buttons.ts";
import type { Context } from "../context.ts";
import { displayOf } from "../events.ts";
import type { LogLine } from "../log-lines.ts";
import type { Turn } from "../turns.ts";
import { counted } from "./deal.ts";

/** A headline keeps its words. Any other event with no picture is left to the whole log. */
function pictures({ event, type, cards, text }: LogLine, view: TableView): Content | undefined {
  const shield = (seat: Seat) => emblem(playerAt(view, seat).color);
  switch (event.type) {
    case "produced":
    case "picked":
      return [shield(event.seat), "+", counted(cards)];
    case "discarded":
      return [shield(event.seat), "−", counted(cards)];
    case "production-blocked":
      return [shield(event.seat), markerIcon("robber"), html`<s>+${event.count}</s>`];
    case "built":
      return pieceIcon(event.piece, playerAt(view, event.seat).color);
    case "ship-moved":
      return [pieceIcon("ship", playerAt(view, event.seat).color), "↔"];
    case "robber-moved": {
      const number = view.board.hexes.find(({ at }) => at === event.to)?.number;
      return [markerIcon("robber"), number ? [icon("arrow"), numberIcon(number)] : nothing];
    }
    case "pirate-moved":
      return markerIcon("pirate");
    case "stole":
      return [shield(event.from), "−", resourceCard(event.resource)];
    case "card-bought":
      return ["+", developmentCard(event.card)];
    case "card-played":
      return developmentCardIcon(event.card);
    case "bank-traded":
      return [counted({ [event.give]: event.count }), icon("arrow"), counted({ [event.get]: 1 })];
    case "traded":
      return [shield(event.seat), counted(event.give), icon("trade"), shield(event.with), counted(event.get)];
    case "offered":
      return [shield(event.seat), icon("trade"), type === "offered" ? "?" : icon("close")];
    default: {
      const { sign, headline } = displayOf(event);
      if (headline) return [sign?.(event) ?? nothing, html`<span>${text}</span>`];
      return sign && "seat" in event ? [shield(event.seat), "+", sign(event)] : undefined;
    }
  }
}

function sign(line: LogLine, view: TableView) {
  const shown = pictures(line, view);
  return shown ? html`<span class="sign" data-type=${line.type} title=${line.text}>${shown}</span>` : nothing;
}

export function turnRow({ view }: Context, turn: Turn) {
  const color = turn.seat === null ? undefined : playerAt(view, turn.seat).color;
  const roll = turn.lines.map(({ event }) => event).find((event) => event.type === "rolled");
  // However many offers came to nothing, one sign says so.
  const spurned = turn.lines.findLast(({ type }) => type === "offer-closed");
  const lines = turn.lines.filter((line) => line.type !== "offer-closed" || line === spurned);
  return html`<div class="turn-row" data-color=${color ?? ""} aria-hidden="true">
    ${color ? html`${emblem(color)}<b class="total">${roll ? roll.dice[0] + roll.dice[1] : icon(turn.second ? "build" : "dice")}</b>` : nothing}
    <span class="signs">${lines.map((line) => sign(line, view))}</span>
  </div>`;
}
