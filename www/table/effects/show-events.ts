import { centerOf, fly, type Point, throwDice } from "../../art/index.ts";
import type { HexshoreBoard } from "../../board/board.ts";
import type { GameEvent, Seat } from "../../engine/index.ts";
import { playSounds } from "../../ui/sound.ts";
import { displayOf } from "../events.ts";

/** Cards wait for the dice to settle, then leave one after another. */
const AFTER_DICE_MS = 450;
const BETWEEN_CARDS_MS = 110;

/** Plays an onlooker's events as sounds and motion. */
export function showEvents(
  root: ShadowRoot,
  board: HexshoreBoard,
  events: GameEvent[],
  aloud: boolean,
): void {
  const rolled = events.some(({ type }) => type === "rolled");
  const pointOf = (place: Seat | string | null): Point | null | undefined => {
    if (place === null) return centerOf(board);
    if (typeof place === "string") return board.screenPoint(place);
    const home =
      root.querySelector(`.tray[data-seat="${place}"] :is(.hand, .peek, .asking)`) ??
      root.querySelector(`[data-home="${place}"]:not(.tray *)`);
    return home && centerOf(home);
  };
  const flights = events
    .flatMap((event) => displayOf(event).transfers?.(event) ?? [])
    .flatMap((flight, index) => {
      const [from, to] = [pointOf(flight.from), pointOf(flight.to)];
      const delay = (rolled ? AFTER_DICE_MS : 0) + index * BETWEEN_CARDS_MS;
      return from && to ? { art: flight.art, from, to, delay } : [];
    });
  if (aloud) playSounds(events.flatMap((event) => displayOf(event).sound ?? []));
  fly(root, flights);
  const total = root.querySelector(".dice .total");
  if (rolled && total) throwDice([...root.querySelectorAll(".dice .art")], total);
  board.showEvents(events);
}
