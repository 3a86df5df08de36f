/** What there is to tell of a finished game. */

import type { Luck, Statistics, TableView } from "../../engine/index.ts";
import { playerAt, seatsOf } from "../../engine/players.ts";
import type { Chronicle } from "../../mechanics/chronicle.ts";
import { askMechanics } from "../../mechanics/index.ts";
import type { Replay } from "../../session/replay.ts";
import { narrationOf } from "../../table/events.ts";
import type { Words } from "../../text/words.ts";

/** The scores, by seat, once a turn was over. */
export type Lap = { turn: number; points: number[] };

/** By seat, how much of each thing that there is an honour for. */
export type Merits = Record<"luckiest" | "mostRobbed" | "bestTrader", number[]>;

export type Story = { statistics: Statistics; race: Lap[]; merits: Merits };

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

function meritsOf({ view, log }: Replay, { players, luck }: Statistics): Merits {
  const trades = log.filter((event) => event.type === "traded");
  return {
    luckiest: luck.map(luckOf),
    mostRobbed: players.map(({ robbed }) => robbed),
    bestTrader: seatsOf(view).map(
      (seat) => trades.filter((trade) => trade.seat === seat || trade.with === seat).length,
    ),
  };
}

const told = new WeakMap<TableView, Story>();

/** Worked out once, since it replays the game. */
export function storyOf(game: Replay): Story {
  const known = told.get(game.view);
  if (known) return known;
  const statistics = game.statistics();
  const story = { statistics, race: raceOf(game, statistics), merits: meritsOf(game, statistics) };
  told.set(game.view, story);
  return story;
}

/** What the game's mechanics add to it. `view` is that at the end. */
export const chroniclesOf = ({ statistics }: Story, view: TableView, words: Words): Chronicle[] =>
  askMechanics(view, (mechanic, state) => mechanic.chronicle?.(state, statistics, narrationOf(view, words)));
