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
import { digestOf, displayOf, narrationOf } from "../events.ts";
import type { LogLine } from "../log-lines.ts";
import type { Turn } from "../turns.ts";
import { cardIcons } from "./offer.ts";

/** A headline keeps its words. Any other event with no picture is left to the whole log. */
function pictures({ event, type, cards, text }: LogLine, view: TableView): Content | undefined {
  const shield = (seat: Seat) => emblem(playerAt(view, seat).color);
  switch (event.type) {
    case "produced":
    case "picked":
      return [shield(event.seat), "+", cardIcons(cards)];
    case "discarded":
      return [shield(event.seat), "−", cardIcons(cards)];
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
      return [cardIcons({ [event.give]: event.count }), icon("arrow"), cardIcons({ [event.get]: 1 })];
    case "traded":
      return [
        shield(event.seat),
        cardIcons(event.give),
        icon("trade"),
        shield(event.with),
        cardIcons(event.get),
      ];
    case "offered":
      return [shield(event.seat), icon("trade"), type === "offered" ? "?" : icon("close")];
    default: {
      const { picture, headline } = displayOf(event);
      if (headline) return [picture?.(event, view) ?? nothing, html`<span>${text}</span>`];
      return picture && "seat" in event ? [shield(event.seat), "+", picture(event, view)] : undefined;
    }
  }
}

function eventPictures(line: LogLine, { view, words }: Context) {
  const shown = digestOf(view)?.row(line.event, narrationOf(view, words)) ?? pictures(line, view);
  return shown && shown !== nothing
    ? html`<span class="event" data-type=${line.type} title=${line.text}>${shown}</span>`
    : nothing;
}

export function turnRow(context: Context, turn: Turn) {
  const { view } = context;
  const color = turn.seat === null ? undefined : playerAt(view, turn.seat).color;
  const roll = turn.lines.map(({ event }) => event).find((event) => event.type === "rolled");
  // However many offers came to nothing, one picture says so.
  const declined = turn.lines.findLast(({ type }) => type === "offer-closed");
  const lines = turn.lines.filter((line) => line.type !== "offer-closed" || line === declined);
  return html`<div class="turn-row" data-color=${color ?? ""} aria-hidden="true">
    ${color ? html`${emblem(color)}<b class="total">${roll ? roll.dice[0] + roll.dice[1] : icon(turn.second ? "build" : "dice")}</b>` : nothing}
    <span class="events">${lines.map((line) => eventPictures(line, context))}</span>
  </div>`;
}
