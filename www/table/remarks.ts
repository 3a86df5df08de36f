/** When a captain speaks. It goes only by what an onlooker sees, so a remark tells no secret and survives a reload. */

import type { Captain, GameEvent, Piece, Seat, TableView } from "../engine/index.ts";
import { isHuman, playerAt } from "../engine/players.ts";
import type { Words } from "../text/words.ts";
import { displayOf } from "./events.ts";
import { type Feeling, Quarrels } from "./quarrels.ts";

type Everyday = "pleased" | "robbed" | "proud";

export type Remark = { seat: Seat; captain: Captain; text: string; step: number };

const builds = (piece: Piece) => (event: GameEvent, seat: Seat) =>
  event.type === "built" && event.piece === piece && event.seat === seat;

const isFavourite: Record<Captain, (event: GameEvent, seat: Seat, view: TableView) => boolean> = {
  // Without ships, a new settlement is her nearest thing to a landfall.
  seafarer: (event, seat, view) => builds(view.scenario.ships ? "ship" : "settlement")(event, seat),
  "city-builder": builds("city"),
  "road-builder": builds("road"),
  "card-buyer": (event, seat) =>
    (event.type === "card-bought" || displayOf(event).turnsOver !== undefined) &&
    "seat" in event &&
    event.seat === seat,
  trader: (event, seat) => event.type === "traded" && [event.seat, event.with].includes(seat),
  raider: (event, seat) => event.type === "stole" && event.seat === seat,
};

/** On what share of such occasions a captain speaks up. */
const READINESS: Record<Everyday, number> = { proud: 1, pleased: 0.5, robbed: 0.5 };

function moodOf(event: GameEvent, seat: Seat, captain: Captain, view: TableView): Everyday | undefined {
  if (event.type === "award-moved" && event.to === seat) return "proud";
  if (event.type === "stole" && event.from === seat) return "robbed";
  return isFavourite[captain](event, seat, view) ? "pleased" : undefined;
}

/** From 0 to 255. It scatters the turns' numbers, which would otherwise fall in step with the seats. */
const luckOf = (turn: number) => Math.imul(turn, 0x9e3779b1) >>> 24;

/**
 * By turn, its one remark if it has any. A word about a quarrel takes the place of an everyday one. Nobody speaks in
 * the set-up, and nothing is said twice in a game.
 */
export function remarksIn(log: readonly GameEvent[], view: TableView, words: Words): Map<number, Remark> {
  const [remarks, said, quarrels] = [new Map<number, Remark>(), new Set<string>(), new Quarrels(view)];
  const cast = view.players.flatMap(({ bot, captain }, seat) => (bot && captain ? { seat, captain } : []));
  let [turn, hasQuarrelled] = [0, false];

  function say({ seat, captain }: (typeof cast)[number], mood: Everyday | Feeling, step: number): boolean {
    const fresh = words.captains.cast[captain][mood].filter((saying) => !said.has(saying));
    const text = fresh[luckOf(turn) % fresh.length];
    if (text === undefined) return false;
    said.add(text);
    remarks.set(turn, { seat, captain, text, step });
    return true;
  }

  for (const event of cast.length > 0 ? log : []) {
    if (event.type === "turn-started") [turn, hasQuarrelled] = [event.turn, false];
    for (const { seat, feeling, about } of quarrels.note(event, turn)) {
      const speaker = cast.find((each) => each.seat === seat);
      // The easy level bears no grudge, and bots do not nag each other.
      const isMeant = feeling === "tricked" || (playerAt(view, seat).bot !== "easy" && isHuman(view, about));
      if (
        speaker &&
        isMeant &&
        (feeling === "tricked" || !hasQuarrelled) &&
        say(speaker, feeling, event.step)
      ) {
        hasQuarrelled = true;
        break;
      }
    }
    for (const speaker of turn === 0 || remarks.has(turn) ? [] : cast) {
      const mood = moodOf(event, speaker.seat, speaker.captain, view);
      if (mood && luckOf(turn) / 256 < READINESS[mood] && say(speaker, mood, event.step)) break;
    }
  }
  return remarks;
}
