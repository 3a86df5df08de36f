/** How a game came out. The winner's card, the logbook, medals, ratings and shared text all read this. */
import * as v from "valibot";
import type { GameEvent, PlayerView, Seat, TableView } from "../engine/index.ts";
import { limits, MOST_SEATS } from "../engine/limits.ts";
import { Count, Day, Name, Time, Word } from "../storage/schemas.ts";
import { givenName } from "../text/given-names.ts";
import { wordsIn } from "../text/words.ts";
import { digest } from "./digest.ts";
import { dateOf, type GameRecord, type Mark } from "./game-record.ts";

/** The name of whoever plays alone against bots without giving one: the device's owner. */
export const OWNER = "";

const SeatResult = v.looseObject({
  /** Null for a bot, and for someone who has no record: unnamed among others, or removed. */
  person: v.nullable(Name),
  bot: v.nullable(Word),
  place: v.pipe(Count, v.minValue(1), v.maxValue(MOST_SEATS)),
  points: Count,
  target: v.optional(Count),
  handedOver: v.optional(v.boolean()),
  feat: v.optional(v.boolean()),
  /** It was played on another device. */
  guest: v.optional(v.boolean()),
});

/** Unknown keys, scenarios, levels and marks are kept, since a later release may have written them. */
export const Result = v.looseObject({
  /** The same for every copy of one game. */
  id: Word,
  endedAt: Time,
  scenario: v.object({ id: v.nullable(Word), name: v.pipe(v.string(), v.maxLength(limits.scenarioBytes)) }),
  expansions: v.optional(v.array(Word)),
  turns: Count,
  /** The scenario's own goal, or the highest at the table. */
  fullGoal: v.optional(Count),
  seats: v.pipe(v.array(SeatResult), v.maxLength(MOST_SEATS)),
  marks: v.array(Word),
  daily: v.optional(Day),
});

export type SeatResult = v.InferOutput<typeof SeatResult>;
export type Result = v.InferOutput<typeof Result>;

/** What the engine says of a finished game. */
export type Ending = {
  view: TableView;
  /** The view before the first move. */
  opening: TableView;
  log: readonly GameEvent[];
  usualTarget: number;
  featSeats: Seat[];
};

/** Two games that agree for this many turns are one game, however each copy of it went on. */
const TURNS_THAT_IDENTIFY = 20;

/** From facts that no later release will word differently, since one game must always get one id. */
function idOf({ opening, log }: Ending, isPlayedOn: boolean): string {
  const { scenario, target, players, board } = opening;
  const end = log.findIndex((event) => event.type === "turn-started" && event.turn > TURNS_THAT_IDENTIFY);
  const fact = (event: GameEvent) =>
    event.type === "rolled"
      ? [event.dice]
      : event.type === "built"
        ? [[event.seat, event.piece, event.at]]
        : [];
  const facts = [
    [scenario.id ?? scenario.name, target],
    players.map(({ name }) => name),
    board.hexes.map(({ terrain, number }) => [terrain, number]),
    log.slice(0, end < 0 ? undefined : end).flatMap(fact),
    // It shares its first turns with the game that it was played on from.
    ...(isPlayedOn ? [log.flatMap(fact)] : []),
  ];
  return digest(JSON.stringify(facts)).toString(36);
}

/** The name that a player typed, and not one that we gave. Empty if there is none. */
export function typedName({ name, color }: Pick<PlayerView, "name" | "color">): string {
  const isGiven = Object.values(wordsIn).some((words) => givenName({ color }, words) === name.trim());
  return isGiven ? "" : name.trim();
}

/** The built-in scenario that a game counts as. */
export const scenarioOf = ({ scenario }: TableView, { origin }: GameRecord): string | null =>
  origin.kind === "rearranged" ? origin.scenario : scenario.id;

export function resultOf(ending: Ending, record: GameRecord, endedAt: number): Result {
  const { view } = ending;
  const { origin, lineup } = record;
  const goals = view.players.map(({ target }) => target);
  const fullGoal = Math.max(origin.kind === "rearranged" ? origin.target : ending.usualTarget, ...goals);
  const found: Mark[] = [];
  if (view.diceKind === "manual") found.push("real-dice");
  if (goals.some((goal, seat) => goal < fullGoal && lineup[seat] === null)) found.push("lower-goal");
  const isAlone = lineup.filter((bot) => bot === null).length === 1;
  const id = scenarioOf(view, record);
  return {
    id: idOf(ending, record.marks.includes("played-on")),
    endedAt,
    scenario: { id, name: id ? "" : view.scenario.name },
    ...(view.scenario.expansions && { expansions: view.scenario.expansions }),
    turns: view.turn,
    fullGoal,
    seats: view.players.map((player, seat) => ({
      person: lineup[seat] ? null : typedName(player) || (isAlone ? OWNER : null),
      bot: lineup[seat] ?? null,
      place: player.place ?? view.players.length,
      points: player.points,
      target: player.target,
      ...(record.handedOver?.includes(seat) && { handedOver: true }),
      ...(record.guests.includes(seat) && { guest: true }),
      ...(ending.featSeats.includes(seat) && { feat: true }),
    })),
    marks: [...new Set([...record.marks, ...found])],
    daily: dateOf(record),
  };
}

/** It began as a copy of another game, by someone who could see every hand, so it counts for nothing. */
export const isPlayedOn = ({ marks }: Result): boolean => marks.includes("played-on");

/** A win that a bot had a hand in is not a person's. */
export const isOwnWin = ({ bot, place, handedOver }: SeatResult): boolean =>
  bot === null && place === 1 && !handedOver;

/** How one player did in one game. It names their goal where the goals differed. */
export type Outcome = { place: number; points: number; turns: number; target?: number | undefined };

export function outcomeOf({ turns, seats }: Result, { place, points, target }: SeatResult): Outcome {
  return { place, points, turns, ...(seats.some((other) => other.target !== target) && { target }) };
}

/** Negative if `a` is the better: by place, then for winners the fewer turns, and for others the nearer goal. */
export function compareOutcomes(a: Outcome, b: Outcome): number {
  const handicap = a.target && b.target ? a.target - b.target : 0;
  return a.place - b.place || (a.place === 1 ? a.turns - b.turns : b.points - a.points + handicap);
}
