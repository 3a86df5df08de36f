import { centerOf, fly, markerIcon, type Point, resourceCard, tumble } from "../../art/index.ts";
import type { HexshoreBoard } from "../../board/board.ts";
import type { GameEvent, Seat } from "../../engine.ts";
import { spread } from "../counts.ts";

/** Cards wait for the dice to settle, then leave one after another. */
const AFTER_DICE_MS = 450;
const BETWEEN_CARDS_MS = 110;

type Flight = { art: ReturnType<typeof resourceCard>; from: Seat | string; to: Seat };

function flightsOf(event: GameEvent): Flight[] {
  switch (event.type) {
    case "produced":
      return Array(event.count).fill({ art: resourceCard(event.resource), from: event.hex, to: event.seat });
    case "cloth-gained":
      return [{ art: markerIcon("cloth"), from: event.at, to: event.seat }];
    case "stole":
      return [{ art: resourceCard(null), from: event.from, to: event.seat }];
    case "cloth-stolen":
      return [{ art: markerIcon("cloth"), from: event.from, to: event.seat }];
    case "monopolized":
      return event.taken.flatMap((count, from) =>
        count ? [{ art: resourceCard(event.resource), from, to: event.seat }] : [],
      );
    case "traded":
      return [
        ...spread(event.give).map((kind) => ({ art: resourceCard(kind), from: event.seat, to: event.with })),
        ...spread(event.get).map((kind) => ({ art: resourceCard(kind), from: event.with, to: event.seat })),
      ];
    default:
      return [];
  }
}

/** Moves things about the table to show an onlooker's events. */
export function showEvents(root: ShadowRoot, board: HexshoreBoard, events: GameEvent[]): void {
  const rolled = events.some(({ type }) => type === "rolled");
  const pointOf = (place: Seat | string): Point | null | undefined => {
    if (typeof place === "string") return board.screenPoint(place);
    const home =
      root.querySelector(`.tray[data-seat="${place}"] .hand`) ?? root.querySelector(`[data-home="${place}"]`);
    return home && centerOf(home);
  };
  const flights = events.flatMap(flightsOf).flatMap((flight, index) => {
    const [from, to] = [pointOf(flight.from), pointOf(flight.to)];
    const delay = (rolled ? AFTER_DICE_MS : 0) + index * BETWEEN_CARDS_MS;
    return from && to ? { art: flight.art, from, to, delay } : [];
  });
  fly(root, flights);
  if (rolled) for (const die of root.querySelectorAll(".dice .art")) tumble(die);
  board.showEvents(events);
}
