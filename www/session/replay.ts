import type { GameEvent, Level, PlayerView, Seat, Statistics, TableView } from "../engine/index.ts";
import { tableView } from "../engine/index.ts";
import { playerAt, seatsOf } from "../engine/players.ts";
import type { Host } from "../host/host.ts";

/** A finished game, in which nothing is secret any more. */
export type Replay = {
  /** At the end. */
  view: TableView;
  /** An onlooker's. */
  log: readonly GameEvent[];
  /** Who sat down to it. Null is a person. */
  lineup: (Level | null)[];
  viewAt(step: number): TableView;
  logOf(seat: Seat): GameEvent[];
  handsAt(step: number): PlayerView[];
  statistics(): Statistics;
  save(): string;
};

export const replayOf = (host: Host, lineup: Replay["lineup"]): Replay => ({
  view: host.view,
  log: host.log,
  lineup,
  viewAt: (step) => host.read((game) => tableView(game, null, step)),
  logOf: (seat) => host.read((game) => game.history(seat)),
  handsAt: (step) =>
    host.read((game) => seatsOf(host.view).map((seat) => playerAt(tableView(game, seat, step), seat))),
  statistics: () => host.read((game) => game.statistics()),
  save: () => host.read((game) => game.save()),
});
