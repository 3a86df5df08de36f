/** The moves that are made for a person whose time has run out. */
import type { Action, Seat, TableView } from "../engine/index.ts";
import { hasToAnswer } from "../engine/offers.ts";
import { THINKING_LIMIT_MS } from "./bots.ts";
import type { LiveGame } from "./live-game.ts";
import type { HostOptions } from "./settings.ts";

/** Any other answer would tell of the hand. */
export function refusalOfOffer({ offers, phase }: TableView, seat: Seat): Action | undefined {
  const offer = phase === "main" && offers.find((each) => hasToAnswer(each, seat));
  return offer ? { type: "decline", offer: offer.id } : undefined;
}

/** It never trades with a player: an offer or a yes would tell of the hand, and bind its owner. */
const TRADING: readonly Action["type"][] = ["offer", "accept", "decline", "confirm", "withdraw"];

/** What a bot would like to do for the seat, the best first. */
export async function wishesFor(game: LiveGame, seat: Seat, { think }: HostOptions): Promise<Action[]> {
  const options = { level: "normal", seed: game.view.step, maxMs: THINKING_LIMIT_MS } as const;
  try {
    const { action, runnerUp } = await think(game.engine.view(seat), options);
    return [action, runnerUp ?? []].flat().filter(({ type }) => !TRADING.includes(type));
  } catch (error) {
    reportError(error);
    return [];
  }
}

/** The first wish that the rules still allow, or else the plainest way on. */
export function moveFor({ engine }: LiveGame, seat: Seat, wishes: Action[]): Action | undefined {
  const legal = engine.actions(seat).filter(({ type }) => !TRADING.includes(type) && type !== "redeal");
  const plain = legal.find(({ type }) => type === "end-turn" || type === "roll") ?? legal[0];
  return wishes.find((wish) => !engine.refusal(seat, wish)) ?? plain;
}

/** In place of real dice, which nobody may be there to roll. */
export const rollDice = (count: number): number[] =>
  Array.from(crypto.getRandomValues(new Uint32Array(count)), (random) => 1 + (random % 6));
