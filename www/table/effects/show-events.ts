import type { ThrownDie } from "../../art/dice.ts";
import { centerOf, fly, type Point, throwDice } from "../../art/index.ts";
import { ROLL_MS } from "../../art/roll.ts";
import type { HexshoreBoard } from "../../board/board.ts";
import type { GameEvent, Seat } from "../../engine/index.ts";
import { playSounds } from "../../ui/sound.ts";
import { displayOf } from "../events.ts";

/** Cards leave one after another. */
const BETWEEN_CARDS_MS = 110;

/** Dice leave their roller's hand, unless their way would then miss the board. */
function throwerAt(hand: Point | null | undefined, rest: Element, board: Element): Point {
  const { left, right, top, bottom, width } = board.getBoundingClientRect();
  const nearSide = { x: left + width / 3, y: bottom };
  if (!hand) return nearSide;
  const end = centerOf(rest);
  const [x, y] = [(hand.x + end.x) / 2, (hand.y + end.y) / 2];
  const isLong = Math.hypot(hand.x - end.x, hand.y - end.y) > width / 3;
  return isLong && x > left && x < right && y > top && y < bottom ? hand : nearSide;
}

/** Plays an onlooker's events as sounds and motion. */
export function showEvents(
  root: ShadowRoot,
  board: HexshoreBoard,
  events: GameEvent[],
  aloud: boolean,
  dice: ThrownDie[],
): void {
  const roll = events.findLast((event) => event.type === "rolled");
  // What a roll brings waits for the dice to settle.
  const wait = roll ? ROLL_MS : 0;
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
      const delay = wait + index * BETWEEN_CARDS_MS;
      return from && to ? { art: flight.art, from, to, delay } : [];
    });
  if (aloud)
    playSounds(
      events.flatMap((event) => displayOf(event).sound?.(event) ?? []),
      wait / 1000,
    );
  const rest = root.querySelector(".dice");
  if (roll && rest) throwDice(root, rest, dice, throwerAt(pointOf(roll.seat), rest, board));
  fly(root, flights);
  board.showEvents(events);
}
