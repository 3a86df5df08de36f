import type { GameEvent, Seat } from "../engine.ts";

/** A place where a bot did something that the humans may have missed. */
export type Mark = { seat: Seat; at: string };

function markOf(event: GameEvent): Mark[] {
  switch (event.type) {
    case "built":
    case "harbor-placed":
    case "ship-armed":
      return [{ seat: event.seat, at: event.at }];
    case "ship-moved":
    case "robber-moved":
    case "pirate-moved":
      return [{ seat: event.seat, at: event.to }];
    default:
      return [];
  }
}

/** The bots' moves stay marked until a human places something or ends a turn, or the bot plays again. */
export function lastMoves(marks: Mark[], events: GameEvent[], byHuman: boolean): Mark[] {
  const fresh = events.flatMap(markOf);
  const turn = events.find((event) => event.type === "turn-started");
  if (byHuman) return turn || fresh.length > 0 ? [] : marks;
  return [...marks.filter(({ seat }) => seat !== turn?.seat), ...fresh];
}
