import { Game } from "hexshore/engine";
import type { Script } from "../tests/browser/support/script.ts";

/** The game as it stood at least `count` moves before its end, at the start of a turn. */
export function lateIn({ start, moves }: Script, count: number) {
  const from = moves.findLastIndex(
    ({ action }, index) => action.type === "roll" && index <= moves.length - count,
  );
  const game = Game.load(start);
  for (const { seat, action } of moves.slice(0, from)) game.apply(seat, action);
  return { game, rest: moves.slice(from) };
}
