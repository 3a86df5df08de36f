import type { Seat, TableView } from "../engine/index.ts";
import { isHuman, seatsOf } from "../engine/players.ts";
import type { Grant } from "../protocol/grant.ts";
import type { TableSettings } from "./settings.ts";

/** To `watch` is to have no tray: everyone who plays is at another screen. */
export type SeatingMode = "solo" | "around" | "pass" | "watch";

type Granted = { view: TableView; grant: Grant };

/** The people who play at this screen. */
export const playersHere = ({ view, grant }: Granted): Seat[] =>
  seatsOf(view).filter((seat) => grant.seats.includes(seat) && isHuman(view, seat));

export const holdsEverySeat = ({ view, grant }: Granted): boolean =>
  seatsOf(view).every((seat) => grant.seats.includes(seat));

/** `seated` are the people at the screen, who may be more than those who still play. */
export function modeOf(
  game: Granted,
  seated: Seat[],
  { showing, seating, roomy }: TableSettings & { roomy: boolean },
): SeatingMode {
  if (playersHere(game).length === 0) return showing !== "board" && holdsEverySeat(game) ? "solo" : "watch";
  // Only an edge's tray never shows a whole hand.
  if (showing === "board") return "around";
  if (seated.length <= 1) return "solo";
  return seating === "around" && roomy ? "around" : "pass";
}

/** Those who play, and those who did `before`. */
export const peopleOf = (view: TableView, before: readonly Seat[]): Seat[] =>
  seatsOf(view).filter((seat) => isHuman(view, seat) || before.includes(seat));

/** Someone who hands their seat to a bot keeps their edge, and can still see the screen. */
export const seatedAt = ({ view, grant }: Granted, before: readonly Seat[]): Seat[] =>
  peopleOf(view, before).filter((seat) => grant.seats.includes(seat));

/** The people at this screen in the order of play, from a seat on. */
export function playersFrom(game: Granted, first: Seat): Seat[] {
  const here = playersHere(game);
  return seatsOf(game.view)
    .map((offset) => (first + offset) % game.view.players.length)
    .filter((seat) => here.includes(seat));
}

/** Whose tray to show when there is only one. Questions go round once and end with the player on turn. */
export const nextHolder = (game: Granted, asked: Seat[]): Seat =>
  playersFrom(game, game.view.active + 1).find((seat) => asked.includes(seat)) ??
  playersFrom(game, game.view.active)[0] ??
  game.view.active;
