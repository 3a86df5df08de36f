/** When a captain speaks. It goes only by what an onlooker sees, so a remark tells no secret and survives a reload. */

import type { Captain, GameEvent, Piece, Seat, TableView } from "../engine/index.ts";
import type { Words } from "../text/words.ts";

type Mood = "pleased" | "robbed" | "proud";

export type Remark = { seat: Seat; captain: Captain; text: string; event: GameEvent };

const builds = (piece: Piece) => (event: GameEvent, seat: Seat) =>
  event.type === "built" && event.piece === piece && event.seat === seat;

const isFavourite: Record<Captain, (event: GameEvent, seat: Seat, view: TableView) => boolean> = {
  // Without ships, a new settlement is her nearest thing to a landfall.
  seafarer: (event, seat, view) => builds(view.scenario.ships ? "ship" : "settlement")(event, seat),
  "city-builder": builds("city"),
  "road-builder": builds("road"),
  "card-buyer": (event, seat) => event.type === "card-bought" && event.seat === seat,
  trader: (event, seat) => event.type === "traded" && [event.seat, event.with].includes(seat),
  raider: (event, seat) => event.type === "stole" && event.seat === seat,
};

/** On what share of such occasions a captain speaks up. */
const READINESS: Record<Mood, number> = { proud: 1, pleased: 0.65, robbed: 0.5 };

function moodOf(event: GameEvent, seat: Seat, captain: Captain, view: TableView): Mood | undefined {
  if (event.type === "award-moved" && event.to === seat) return "proud";
  if (event.type === "stole" && event.from === seat) return "robbed";
  return isFavourite[captain](event, seat, view) ? "pleased" : undefined;
}

/** From 0 to 255. It scatters the turns' numbers, which would otherwise fall in step with the seats. */
const luckOf = (turn: number) => Math.imul(turn, 0x9e3779b1) >>> 24;

/** The one remark of a turn, if it has any. Nobody speaks in the set-up. */
export function remarkOn(
  turn: number,
  events: GameEvent[],
  view: TableView,
  words: Words,
): Remark | undefined {
  const luck = luckOf(turn);
  for (const event of turn === 0 ? [] : events) {
    for (const [seat, { bot, captain }] of view.players.entries()) {
      const mood = bot && captain && moodOf(event, seat, captain, view);
      if (!mood || luck / 256 >= READINESS[mood]) continue;
      const sayings = words.captains.cast[captain][mood];
      return { seat, captain, event, text: sayings[luck % sayings.length] ?? "" };
    }
  }
  return undefined;
}
