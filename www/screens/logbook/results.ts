/** A finished game, as the logbook keeps it. */
import type { GameEvent, Seat, TableView } from "../../engine/index.ts";
import { playerAt } from "../../engine/players.ts";
import type { Host } from "../../host/host.ts";
import { lineupOf } from "../../host/lineup.ts";
import { usualTarget } from "../../host/opening.ts";
import { digest } from "../../storage/digest.ts";
import { type Mark, notesFrom, type Outcome, wasPlayedOn } from "../../storage/game-notes.ts";
import type { Revision } from "../../storage/game-store.ts";
import type { Result, SeatResult } from "../../storage/logbook.ts";
import { wordsIn } from "../../text/words.ts";
import { keptName } from "./names.ts";

/** Two games that agree for this many turns are one game, however each copy of it went on. */
const TURNS_THAT_IDENTIFY = 20;

/** From facts that no later release will word differently, since one game must always get one id. */
function idOf(host: Host, isBranch: boolean): string {
  const { scenario, target, players, board } = host.viewAt(0);
  const end = host.log.findIndex(
    (event) => event.type === "turn-started" && event.turn > TURNS_THAT_IDENTIFY,
  );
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
    host.log.slice(0, end < 0 ? undefined : end).flatMap(fact),
    // It shares its first turns with the game that it was played on from.
    ...(isBranch ? [host.log.flatMap(fact)] : []),
  ];
  return digest(JSON.stringify(facts)).toString(36);
}

/** The winners are first whatever their points. Others with equal points share a place. */
function placeOf(view: TableView, seat: Seat): number {
  const { points } = playerAt(view, seat);
  const ahead = view.players.filter((other, at) => view.winners.includes(at) || other.points > points);
  return view.winners.includes(seat) ? 1 : ahead.length + 1;
}

export function resultOf(host: Host, stored: Revision, endedAt: number): Result {
  const { view } = host;
  const { marks, daily, lineup: noted } = notesFrom(stored.notes);
  const lineup = lineupOf(view, stored);
  const goals = view.players.map(({ target }) => target);
  const fullGoal = Math.max(usualTarget(host.save()), ...goals);
  const found: Mark[] = [];
  // In the first release a takeover left no note.
  if (!noted && view.players.some(({ bot }, seat) => bot !== lineup[seat])) found.push("takeover");
  if (goals.some((goal, seat) => goal < fullGoal && lineup[seat] === null)) found.push("lower-goal");
  return {
    id: idOf(host, wasPlayedOn(stored.notes)),
    endedAt,
    scenario: { id: view.scenario.id, name: view.scenario.id ? "" : view.scenario.name },
    turns: view.turn,
    seats: view.players.map(({ name, color, points }, seat) => ({
      person: lineup[seat] ? null : keptName(name.trim() || wordsIn.en.terms.color[color]),
      bot: lineup[seat] ?? null,
      place: placeOf(view, seat),
      points,
    })),
    marks: [...new Set([...marks, ...found])],
    daily,
  };
}

export const outcomeOf = ({ turns }: Result, { place, points }: SeatResult): Outcome => ({
  place,
  points,
  turns,
});

/** Negative if `a` is the better: by place, then for winners the fewer turns, and for others the more points. */
export const compareOutcomes = (a: Outcome, b: Outcome): number =>
  a.place - b.place || (a.place === 1 ? a.turns - b.turns : b.points - a.points);
