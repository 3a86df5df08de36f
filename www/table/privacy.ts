/** Who may see what, on a screen that several people look at. */
import type { Action, GameEvent, Refusal, Seat, TableView } from "../engine/index.ts";
import { seatsOf } from "../engine/players.ts";
import type { Hands } from "../protocol/messages.ts";
import type { GameState } from "./client.ts";
import { playersHere, type SeatingMode } from "./seating.ts";
import type { TableSettings } from "./settings.ts";
import type { Drawer } from "./tray-state.ts";
import type { Trays } from "./trays.ts";

/** Whether people who must not see each other's hands look at this screen. */
export const isShared = (mode: SeatingMode, { openHands }: TableSettings): boolean =>
  mode !== "solo" && !openHands;

/** Counted cards are often a whole hand, so among several people they show only by the table's choice. */
export const showsCounted = ({ people }: Trays, { countCards }: TableSettings): boolean =>
  countCards || people.length <= 1;

/** How much of a hand is on the screen: all that follows from it, only a peek's digits or a slip, or nothing. */
type Exposure = "shown" | "peek" | "slip" | "covered";

export function exposureOf(seat: Seat, trays: Trays, settings: TableSettings): Exposure {
  if (settings.openHands) return "shown";
  if (!trays.plays(seat)) return "covered";
  if (trays.mode === "solo") return "shown";
  const { uncovered, held, slip } = trays.of(seat);
  if (!uncovered && !held) return slip && trays.mode === "around" ? "slip" : "covered";
  if (trays.mode === "around") return "peek";
  return seat === trays.holder ? "shown" : "covered";
}

/** The only hands that the table asks the host for. Advice needs a hand too, but does not show it. */
export const wantedSeats = (view: TableView, trays: Trays, settings: TableSettings): Seat[] =>
  seatsOf(view).filter((seat) => {
    const { drawer } = trays.of(seat);
    const awaitsAdvice = drawer?.kind === "hint" && drawer.aloud && !drawer.suggestion;
    return awaitsAdvice || exposureOf(seat, trays, settings) !== "covered";
  });

/** The hands that the table has, sorted by where they may be drawn. */
export function sortHands(
  { view, hands }: GameState,
  trays: Trays,
  settings: TableSettings,
): { hands: Hands; peeks: Hands; slips: Hands } {
  const exposed = (exposure: Exposure): Hands =>
    Object.fromEntries(
      seatsOf(view).flatMap((seat) =>
        exposureOf(seat, trays, settings) === exposure ? [[seat, hands[seat]]] : [],
      ),
    );
  return { hands: exposed("shown"), peeks: exposed("peek"), slips: exposed("slip") };
}

/** The log from an index on. Only someone who plays alone reads their own secrets in it. */
export function readableLog(
  game: Pick<GameState, "view" | "log" | "grant">,
  hands: Hands,
  mode: SeatingMode,
  from = 0,
): GameEvent[] {
  const [reader] = mode === "solo" ? playersHere(game) : [];
  const events = game.log.slice(from);
  for (const { index, event } of (reader === undefined ? undefined : hands[reader])?.sightings ?? []) {
    if (index >= from) events[index - from] = event;
  }
  return events;
}

/** Advice tells of the hand that it is based on, so it shows only with the hand, or by leave. Set-up has no secrets. */
export const mayHint = (
  view: TableView,
  { aloud }: Drawer & { kind: "hint" },
  isHandShown: boolean,
): boolean => view.turn === 0 || isHandShown || aloud;

const SECRET_REASONS: Refusal["code"][] = [
  "cannot-afford",
  "card-not-held",
  "card-too-new",
  "requirement-unmet",
];

/** Whether a reason tells of cards or secret points. A card that is refused in its proper phase tells whether it is held. */
export const tellsOfHand = ({ code }: Refusal, action?: Action): boolean =>
  action?.type.startsWith("play-")
    ? code !== "not-your-turn" && code !== "wrong-phase"
    : SECRET_REASONS.includes(code);
