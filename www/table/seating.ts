import type { Seat, TableView } from "../engine/index.ts";
import { humansOf, isHuman, seatsOf } from "../engine/players.ts";
import type { Seating } from "../storage/settings.ts";

export type SeatingMode = "solo" | "around" | "pass";

/** `seated` are the people at the screen, who may be more than those who still play. */
export function modeOf(view: TableView, seated: Seat[], seating: Seating, roomy: boolean): SeatingMode {
  if (seated.length <= 1 || humansOf(view).length === 0) return "solo";
  return seating === "around" && roomy ? "around" : "pass";
}

/** Someone who hands their seat to a bot keeps their edge, and can still see the screen. */
export const seatedAt = (view: TableView, before: readonly Seat[]): Seat[] =>
  seatsOf(view).filter((seat) => isHuman(view, seat) || before.includes(seat));

/** The humans in the order of play, from a seat on. */
export const humansFrom = (view: TableView, first: Seat): Seat[] =>
  seatsOf(view)
    .map((offset) => (first + offset) % view.players.length)
    .filter((seat) => isHuman(view, seat));

/** Whose tray to show when there is only one. Questions go round once and end with the player on turn. */
export const nextHolder = (view: TableView, asked: Seat[]): Seat =>
  humansFrom(view, view.active + 1).find((seat) => asked.includes(seat)) ??
  humansFrom(view, view.active)[0] ??
  view.active;
