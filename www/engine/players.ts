import type { Captain, Color, Level, PlayerView, Seat, TableView } from "./index.ts";

type Seated = Pick<TableView, "players">;

export const colors: readonly Color[] = ["red", "blue", "white", "orange", "green", "purple"];
export const levels = ["easy", "normal", "hard", "expert"] as const satisfies Level[];
export const captains = [
  "seafarer",
  "city-builder",
  "trader",
  "raider",
  "road-builder",
  "card-buyer",
] as const satisfies Captain[];

export function playerAt(view: Seated, seat: Seat): PlayerView {
  const player = view.players[seat];
  if (!player) throw new RangeError(`No player sits at seat ${seat}`);
  return player;
}

export const seatsOf = (view: Seated): Seat[] => [...view.players.keys()];

export const isHuman = (view: Seated, seat: Seat): boolean => playerAt(view, seat).bot === null;

export const humansOf = (view: Seated): Seat[] => seatsOf(view).filter((seat) => isHuman(view, seat));
