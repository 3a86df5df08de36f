/** What a finished game earns on the chart. */
import { endsOf, keyAt, keyOf, kindOf, touching } from "../../board/geometry.ts";
import { areNeighbors } from "../../draft/places.ts";
import type { Level, PieceView, ScenarioId, Seat, TableView, Terrain } from "../../engine/index.ts";
import { scenarios } from "../../engine/index.ts";
import { isHuman, playerAt, seatsOf } from "../../engine/players.ts";
import type { Medals } from "../../storage/medals.ts";
import type { Progress } from "../../storage/progress.ts";

export const medalNames = ["won", "hard", "feat"] as const;

export type Medal = (typeof medalNames)[number];

/** By seat, a bot's level or null for a person. */
export type Lineup = readonly (Level | null)[];

export const medalsAt = (port: ScenarioId, progress: Progress, medals: Medals): Medal[] =>
  medalNames.filter((medal) => (medal === "won" ? progress[port] === "won" : medals[port]?.includes(medal)));

/** The hexes that a seat's pieces of these kinds stand beside. */
const hexesOf = ({ board, pieces }: TableView, seat: Seat, ...kinds: PieceView["kind"][]) =>
  pieces
    .filter((piece) => piece.seat === seat && kinds.includes(piece.kind))
    .flatMap(({ at }) => touching(board.hexes, at));

const regionsOf = (view: TableView, seat: Seat, ...kinds: PieceView["kind"][]) =>
  view.board.regions.filter(({ hexes }) =>
    hexesOf(view, seat, ...kinds).some(({ at }) => hexes.includes(at)),
  );

const borders = ({ board }: TableView, hexes: string[], terrain: Terrain) =>
  board.hexes.some((hex) => hex.terrain === terrain && hexes.some((at) => areNeighbors(at, hex.at)));

function harborsOf({ board, pieces }: TableView, seat: Seat): number {
  const buildings = pieces.filter((piece) => piece.seat === seat && kindOf(piece.at) === "corner");
  const corners = buildings.map(({ at }) => keyOf(at));
  return board.harbors.filter(({ at }) => endsOf(at).some((end) => corners.includes(keyAt(end)))).length;
}

/** Whether a seat ended the game with the scenario's feat. `voyages.landfalls` words each one. */
const feats: Record<ScenarioId, (view: TableView, seat: Seat) => boolean> = {
  base: ({ longestRoute, largestArmy }, seat) => longestRoute === seat && largestArmy === seat,
  "new-shores": (view, seat) =>
    regionsOf(view, seat, "settlement", "city").filter(({ role }) => role === "foreign").length >= 3,
  "four-islands": (view, seat) => regionsOf(view, seat, "settlement", "city").length >= 4,
  "fog-islands": (view, seat) => hexesOf(view, seat, "city").some(({ terrain }) => terrain === "gold"),
  "through-the-desert": (view, seat) =>
    regionsOf(view, seat, "city").some(
      ({ role, hexes }) => role === "foreign" && borders(view, hexes, "desert"),
    ),
  "forgotten-tribe": (view, seat) => playerAt(view, seat).chips >= 3,
  "cloth-for-catan": ({ mechanics: { cloth } }, seat) =>
    (cloth?.villages ?? []).filter(({ partners }) => partners.includes(seat)).length >= 5,
  "pirate-islands": (view, seat) => playerAt(view, seat).warships >= 7,
  wonders: ({ ending, winners }, seat) => ending === "wonder" && winners.includes(seat),
  "new-world": (view, seat) => harborsOf(view, seat) >= 3,
};

/**
 * The medals of the people at the table. `lineup` is who played each seat before any was handed over, so that
 * a last move in a bot's place, or a last turn against harder bots, earns nothing more.
 */
export function earned(view: TableView, lineup?: Lineup): Medal[] {
  const { id } = view.scenario;
  if (id === null) return [];
  const isAlways = (level: Level | null) => (seat: Seat) =>
    playerAt(view, seat).bot === level && (!lineup || lineup[seat] === level);
  const people = seatsOf(view).filter(isAlways(null));
  const hardBots = seatsOf(view).filter((seat) => isAlways("hard")(seat) || isAlways("expert")(seat));
  const playedToTheFullGoal = (seat: Seat) =>
    scenarios({ edition: view.edition }).some(
      (each) => each.id === id && playerAt(view, seat).target >= each.target,
    );
  const isEarned = {
    won: view.winners.some((seat) => isHuman(view, seat)),
    hard:
      hardBots.length > 0 &&
      people.length + hardBots.length === view.players.length &&
      people.some((seat) => view.winners.includes(seat) && playedToTheFullGoal(seat)),
    feat: people.some((seat) => feats[id](view, seat)),
  };
  return medalNames.filter((medal) => isEarned[medal]);
}
