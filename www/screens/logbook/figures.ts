/** What the logbook says of one person, worked out from the results each time. */
import type { Logbook, Result, SeatResult } from "../../storage/logbook.ts";
import { compareOutcomes, outcomeOf } from "./results.ts";

/** One person's part in one game. */
export type Played = { result: Result; own: SeatResult };

/** Two people who were merged may have sat at one table. The better place is then theirs. */
const seatOf = ({ seats }: Result, name: string): SeatResult | undefined =>
  seats.filter(({ person }) => person === name).sort((a, b) => a.place - b.place)[0];

/** The oldest first. */
export const gamesOf = ({ results }: Logbook, name: string): Played[] =>
  results.flatMap((result) => {
    const own = seatOf(result, name);
    return own ? { result, own } : [];
  });

export const winsIn = (games: Played[]): number => games.filter(({ own }) => own.place === 1).length;

/** Turns are counted for each seat, so that tables of any size compare. */
function perSeat({ result, own }: Played) {
  return { ...outcomeOf(result, own), turns: result.turns / result.seats.length };
}

const isMarked = ({ result }: Played) => Number(result.marks.length > 0);

/** For each scenario, the most played first. In the same place, a game without marks is the better. */
export function byScenario(games: Played[]): { games: Played[]; best: Played }[] {
  const groups = new Map<string, { games: Played[]; best: Played }>();
  for (const game of games) {
    const { id, name } = game.result.scenario;
    const key = JSON.stringify([id, name]);
    const { games: earlier, best } = groups.get(key) ?? { games: [], best: game };
    const order =
      game.own.place - best.own.place ||
      isMarked(game) - isMarked(best) ||
      compareOutcomes(perSeat(game), perSeat(best));
    groups.set(key, { games: [...earlier, game], best: order < 0 ? game : best });
  }
  return [...groups.values()].sort((a, b) => b.games.length - a.games.length);
}

export type HeadToHead = { other: string; ahead: number; tied: number; behind: number };

/** How often they finished ahead of each other person that they have played with. */
export function headToHead({ people }: Logbook, games: Played[]): HeadToHead[] {
  return people.flatMap(({ name: other }) => {
    const leads = games.flatMap(({ result, own }) => {
      const theirs = own.person !== other && seatOf(result, other);
      return theirs ? Math.sign(theirs.place - own.place) : [];
    });
    const count = (sign: number) => leads.filter((lead) => lead === sign).length;
    return leads.length > 0 ? { other, ahead: count(1), tied: count(0), behind: count(-1) } : [];
  });
}
