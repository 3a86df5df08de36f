/** How the expansion's pieces move on the board. */
import { numberToken } from "../../art/markers.ts";
import { put } from "../../art/picture.ts";
import { ROLL_MS } from "../../art/roll.ts";
import { TOKEN_Y } from "../../art/terrain.ts";
import { type Effects, type Pose, STAMP } from "../../board/feature.ts";
import type { GameEvent, KnightsView } from "../../engine/index.ts";
import type { BoardSource } from "../mechanic.ts";
import { ATTACK_MS } from "./attack.ts";

/** Where a displaced knight waits, from the corner that it has lost. */
export const ASIDE = { x: 42, y: -30, scale: 0.75, degrees: 32 };

const RISING: Pose[] = [{ scale: 0.7, degrees: -14 }, { at: 0.6, scale: 1.35, y: -12 }, {}];
const LYING_DOWN: Pose[] = [
  {},
  { at: 0.3, degrees: 8, y: -8 },
  { degrees: -50, scale: 0.8, y: 8, opacity: 0.6 },
];
const CHARGING: Pose[] = [{}, { at: 0.4, scale: 1.5, y: -16 }, { degrees: -14, scale: 0.9 }];
const TAKEN_OFF: Pose[] = [
  {},
  { at: 0.4, y: -40, degrees: 20 },
  { opacity: 0, y: -70, degrees: 70, scale: 0.6 },
];
const FALLING: Pose[] = [
  {},
  ...[-6, 6, -7, 7].map((degrees, index) => ({ at: 0.12 * (index + 1), degrees, scale: 1.5 })),
  { opacity: 0, y: 30, degrees: 40, scale: 0.8 },
];

/** From one place to another in a low arc, as poses about the second. */
function hop(from: string, to: string, { layout }: Effects, start: Pose = {}): Pose[] {
  const [one, other] = [layout.pointOf(from), layout.pointOf(to)];
  const [x, y] = [one.x - other.x + (start.x ?? 0), one.y - other.y + (start.y ?? 0)];
  return [{ ...start, x, y }, { x: x / 2, y: y / 2 - 30, scale: 1.25 }, {}];
}

function flyNumber(from: string, to: string, effects: Effects, { board }: BoardSource): void {
  const number = board.hexes.find(({ at }) => at === to)?.number;
  if (number)
    void effects.play(
      put(numberToken(number), 0, TOKEN_Y),
      effects.layout.pointOf(to),
      hop(from, to, effects),
      900,
    );
}

export function animate(event: GameEvent, effects: Effects, state: KnightsView, source: BoardSource): void {
  switch (event.type) {
    case "knight-built":
    case "knight-promoted":
    case "wall-built":
    case "merchant-placed":
      void effects.arrive(event.at, STAMP, 320);
      break;
    case "metropolis-placed":
      void effects.arrive(event.at, STAMP, 320);
      effects.burst(effects.layout.pointOf(event.at), event.seat, 200);
      break;
    case "knight-activated":
      void effects.arrive(event.at, RISING, 450);
      break;
    case "knight-moved":
      void effects.arrive(event.to, hop(event.from, event.to, effects), 600);
      break;
    case "knight-displaced":
      effects.burst(effects.layout.pointOf(event.at), event.seat, 400);
      break;
    case "knight-retreated":
      void effects.arrive(event.to, hop(event.from, event.to, effects, ASIDE), 600);
      break;
    case "knight-chased":
      void effects.depart(event.at, CHARGING, 600);
      break;
    case "knight-removed":
    case "route-removed":
      void effects.depart(event.at, TAKEN_OFF, 800);
      break;
    case "city-lost":
      void effects.depart(event.at, FALLING, 1300);
      break;
    case "numbers-swapped":
      flyNumber(event.from, event.to, effects, source);
      flyNumber(event.to, event.from, effects, source);
      break;
    case "barbarians-attacked":
      for (const { at } of state.knights) void effects.depart(at, LYING_DOWN, 500, ROLL_MS + ATTACK_MS);
      break;
  }
}
