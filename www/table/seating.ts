import type { PlayerView, Seat, View } from "../engine.ts";

export type Edge = "bottom" | "left" | "top" | "right";

export function playerAt(view: Pick<View, "players">, seat: Seat): PlayerView {
  const player = view.players[seat];
  if (!player) throw new RangeError(`No player sits at seat ${seat}`);
  return player;
}

export const seatsOf = (view: View): Seat[] => [...view.players.keys()];

export const isHuman = (view: View, seat: Seat): boolean => playerAt(view, seat).bot === null;

export const humansOf = (view: View): Seat[] => seatsOf(view).filter((seat) => isHuman(view, seat));

const clockwiseFrom = (view: View, first: Seat): Seat[] =>
  seatsOf(view).map((offset) => (first + offset) % view.players.length);

/** Whose tray to show when there is only one: the human who is asked now, or who plays next. */
export function nextHolder(view: View): Seat {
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
export function edgesOf(view: View): Edge[] {
  const humans = humansOf(view);
  const seats = clockwiseFrom(view, humans[0] ?? 0);
  const facing = humans.length === 2;
  const order = facing ? [...humans, ...seats.filter((seat) => !humans.includes(seat))] : seats;
  const edges: Edge[] = facing ? ["bottom", "top", "left", "right"] : ["bottom", "left", "top", "right"];
  return seatsOf(view).map((seat) => edges[order.indexOf(seat)] ?? "bottom");
}
