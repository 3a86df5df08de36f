import type { Seat, TableView } from "../engine/index.ts";
import { humansOf, isHuman, seatsOf } from "../engine/players.ts";
import type { Seating } from "../storage/settings.ts";

export type Edge = "bottom" | "left" | "top" | "right";

export type Mode = "solo" | "around" | "pass";

/** `roomy` says whether there is room for a tray on every edge. */
export function modeOf(view: TableView, seating: Seating, roomy: boolean): Mode {
  if (humansOf(view).length <= 1) return "solo";
  return seating === "around" && roomy ? "around" : "pass";
}

const clockwiseFrom = (view: TableView, first: Seat): Seat[] =>
  seatsOf(view).map((offset) => (first + offset) % view.players.length);

/** Whose tray to show when there is only one: the human who is asked now, or who plays next. */
export function nextHolder(view: TableView): Seat {
  const humansFrom = (first: Seat) => clockwiseFrom(view, first).filter((seat) => isHuman(view, seat));
  // Offers are answered without a hand-over. Discards go round once and end with the roller.
  const asked = view.phase === "main" ? [] : view.waitingFor;
  return (
    humansFrom(view.active + 1).find((seat) => asked.includes(seat)) ??
    humansFrom(view.active)[0] ??
    view.active
  );
}

/** Each seat's edge of a tablet lying flat. Play goes clockwise, but two humans face each other. */
export function edgesOf(view: TableView): Edge[] {
  const humans = humansOf(view);
  const seats = clockwiseFrom(view, humans[0] ?? 0);
  const facing = humans.length === 2;
  const order = facing ? [...humans, ...seats.filter((seat) => !humans.includes(seat))] : seats;
  const edges: Edge[] = facing ? ["bottom", "top", "left", "right"] : ["bottom", "left", "top", "right"];
  return seatsOf(view).map((seat) => edges[order.indexOf(seat)] ?? "bottom");
}
