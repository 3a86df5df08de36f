import { type Cards, plus } from "../engine/cards.ts";
import type { GameEvent, Seat } from "../engine/index.ts";
import { displayOf } from "./events.ts";

/** What a roll gave one player. `goods` are a scenario's own, such as cloth, and `blocked` cards went to nobody. */
export type Payout = { roll: number; cards: Cards; goods: GameEvent[]; blocked: number };

/** After one of these, a card that is picked is no longer the roll's. */
const MOVES: GameEvent["type"][] = ["built", "ship-moved", "card-played", "turn-started"];

export function lastPayout(log: readonly GameEvent[], seat: Seat): Payout | undefined {
  const start = log.findLastIndex(({ type }) => type === "rolled");
  const rolled = log[start];
  if (rolled?.type !== "rolled") return undefined;
  const payout: Payout = { roll: rolled.dice[0] + rolled.dice[1], cards: {}, goods: [], blocked: 0 };
  for (const event of log.slice(start + 1)) {
    if (MOVES.includes(event.type)) break;
    if (!("seat" in event) || event.seat !== seat) continue;
    if (event.type === "produced") payout.cards = plus(payout.cards, event.resource, event.count);
    else if (event.type === "picked") payout.cards = plus(payout.cards, event.resource, 1);
    else if (event.type === "production-blocked") payout.blocked += event.count;
    else if (event.step === rolled.step && isGain(event, seat)) payout.goods.push(event);
  }
  return payout;
}

const isGain = (event: GameEvent, seat: Seat): boolean =>
  displayOf(event)
    .transfers?.(event)
    .some(({ to }) => to === seat) ?? false;
