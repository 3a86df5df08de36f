/** What the logbook says of one person, worked out from the results each time. */
import type { Expansion } from "../engine/index.ts";
import type { Logbook } from "./logbook.ts";
import { compareOutcomes, isOwnWin, isPlayedOn, outcomeOf, type Result, type SeatResult } from "./result.ts";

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

/** Those that are more than a line in the list. */
export const counting = (games: Played[]): Played[] => games.filter(({ result }) => !isPlayedOn(result));

/** All games, those without any expansion, or those with one. */
export type Kind = "all" | "plain" | Expansion;

export const ofKind = (games: Played[], kind: Kind): Played[] =>
  games.filter(
    ({ result: { expansions = [] } }) =>
      kind === "all" || (kind === "plain" ? expansions.length === 0 : expansions.includes(kind)),
  );

export const winsIn = (games: Played[]): number => games.filter(({ own }) => isOwnWin(own)).length;

/** Turns are counted for each seat, so that tables of any size compare. */
function perSeat({ result, own }: Played) {
  return { ...outcomeOf(result, own), turns: result.turns / result.seats.length };
}

const isHandedOver = ({ own }: Played) => Number(own.handedOver === true);

const isMarked = ({ result }: Played) => Number(result.marks.length > 0);

/** For each scenario, and apart with each expansion, the most played first. In the same place, a game without marks is the better. */
export function byScenario(games: Played[]): { games: Played[]; best: Played }[] {
  const groups = new Map<string, { games: Played[]; best: Played }>();
  for (const game of games) {
    const { scenario, expansions } = game.result;
    const key = JSON.stringify([scenario.id, scenario.name, expansions]);
    const { games: earlier, best } = groups.get(key) ?? { games: [] as Played[], best: game };
    const order =
      isHandedOver(game) - isHandedOver(best) ||
      game.own.place - best.own.place ||
      isMarked(game) - isMarked(best) ||
      compareOutcomes(perSeat(game), perSeat(best));
    earlier.push(game);
    groups.set(key, { games: earlier, best: order < 0 ? game : best });
  }
  return [...groups.values()].sort((a, b) => b.games.length - a.games.length);
}

export type HeadToHead = { other: string; ahead: number; tied: number; behind: number };

/** How often they finished ahead of each other person that they have played with. */
export function headToHead({ people }: Logbook, games: Played[]): HeadToHead[] {
  return people.flatMap(({ name: other }) => {
    const leads = games.flatMap(({ result, own }) => {
      const theirs = own.person !== other && seatOf(result, other);
      return theirs && !theirs.handedOver && !own.handedOver ? Math.sign(theirs.place - own.place) : [];
    });
    const count = (sign: number) => leads.filter((lead) => lead === sign).length;
    return leads.length > 0 ? { other, ahead: count(1), tied: count(0), behind: count(-1) } : [];
  });
}
