/** What there is to tell of a finished game. */

import type { Luck, Seat, Statistics, TableView } from "../../engine/index.ts";
import { playerAt, seatsOf } from "../../engine/players.ts";
import type { Replay } from "../../session/replay.ts";

/** The scores, by seat, once a turn was over. */
export type Lap = { turn: number; points: number[] };

export type Honor = { kind: "luckiest" | "mostRobbed" | "bestTrader"; seats: Seat[]; count: number };

export type Story = { statistics: Statistics; race: Lap[]; honors: Honor[] };

/**
 * The scores as the replay shows them. The engine's are taken at the start of each turn, which is the end of the
 * one before, and count a hidden point from when it was drawn, where an onlooker sees it only at the end.
 */
function raceOf(game: Replay, { turns }: Statistics): Lap[] {
  const { view } = game;
  const hiddenAt = seatsOf(view).map((seat) => {
    const { cards } = playerAt(view, seat).score;
    const drawn = (cards > 0 ? game.logOf(seat) : []).filter(
      (event) => "card" in event && event.seat === seat && event.card === "victory-point",
    );
    return (step: number) =>
      step === view.step ? 0 : cards - drawn.filter((event) => event.step > step).length;
  });
  return turns.map(({ turn, step, points }, index) => ({
    turn: turns[index - 1]?.turn ?? turn - 1,
    points: points.map((all, seat) => all - (hiddenAt[seat]?.(step) ?? 0)),
  }));
}

/** How many more cards the rolls were worth than the odds promised, the robber aside. */
export const luckOf = ({ rolled, expected }: Luck): number => Math.round(rolled - expected);

/** An honour that nobody earned, or that everybody shares, is left out. */
function honorsOf({ view, log }: Replay, { players, luck }: Statistics): Honor[] {
  const honor = (kind: Honor["kind"], countOf: (seat: Seat) => number): Honor[] => {
    const counts = seatsOf(view).map(countOf);
    const count = Math.max(...counts);
    const seats = seatsOf(view).filter((seat) => counts[seat] === count);
    return count > 0 && seats.length < counts.length ? [{ kind, seats, count }] : [];
  };
  const trades = log.filter((event) => event.type === "traded");
  return [
    ...honor("luckiest", (seat) => luck.map(luckOf)[seat] ?? 0),
    ...honor("mostRobbed", (seat) => players[seat]?.robbed ?? 0),
    ...honor(
      "bestTrader",
      (seat) => trades.filter((trade) => trade.seat === seat || trade.with === seat).length,
    ),
  ];
}

const told = new WeakMap<TableView, Story>();

/** Worked out once, since it replays the game. */
export function storyOf(game: Replay): Story {
  const known = told.get(game.view);
  if (known) return known;
  const statistics = game.statistics();
  const story = { statistics, race: raceOf(game, statistics), honors: honorsOf(game, statistics) };
  told.set(game.view, story);
  return story;
}
