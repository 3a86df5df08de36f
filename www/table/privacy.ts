/** Who may see what, on a screen that several people look at. */
import type { GameEvent, Seat, TableView } from "../engine/index.ts";
import { humansOf, seatsOf } from "../engine/players.ts";
import type { GameState } from "./client.ts";
import type { Mode } from "./seating.ts";
import type { Settings } from "./settings.ts";
import type { Trays } from "./trays.ts";

/** Whether people who must not see each other's hands look at this screen. */
export const isShared = (mode: Mode, { openHands }: Settings): boolean => mode !== "solo" && !openHands;

/** The hands that may be on the screen now, and so the only ones that the table asks the host for. */
export function uncoveredSeats(view: TableView, trays: Trays, settings: Settings): Seat[] {
  if (settings.openHands) return seatsOf(view);
  if (trays.mode === "solo") return humansOf(view);
  return humansOf(view).filter((seat) => {
    const { lifted, held } = trays.of(seat);
    return (lifted || held) && trays.trayFor(seat) === seat;
  });
}

/** The log from an index on. Only someone who plays alone reads their own secrets in it. */
export function readableLog({ view, log, hands }: GameState, mode: Mode, from = 0): GameEvent[] {
  const [reader] = mode === "solo" ? humansOf(view) : [];
  const events = log.slice(from);
  for (const { index, event } of (reader === undefined ? undefined : hands[reader])?.sightings ?? []) {
    if (index >= from) events[index - from] = event;
  }
  return events;
}
