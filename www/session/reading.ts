/** What can be read from a game without playing it. */
import type { Options, ScenarioId, TableView } from "../engine/index.ts";
import { dealtToml, featSeats, Game, tableView, usualTarget } from "../engine/index.ts";
import { scenarioIds } from "../engine/previews.ts";
import type { GameRecord } from "../records/game-record.ts";
import { type Result, resultOf, scenarioOf } from "../records/result.ts";
import { oneOf } from "../storage/web-storage.ts";

export function readOnce<Read>(game: Game, read: (game: Game) => Read): Read {
  try {
    return read(game);
  } finally {
    game.free();
  }
}

export const onlookersView = (game: Game): TableView => tableView(game, null);

export const viewOfDeal = (options: Options): TableView => readOnce(Game.create(options), onlookersView);

export const viewOfSave = (save: string): TableView => readOnce(Game.load(save), onlookersView);

/** A scenario's file, with its tiles dealt. */
export const tomlOfDeal = (options: Options): string =>
  readOnce(Game.create(options), (game) => dealtToml(game.save()));

/** Undefined until the game is over. */
export function resultIn(game: Game, record: GameRecord, endedAt: number): Result | undefined {
  const view = onlookersView(game);
  if (view.phase !== "over") return undefined;
  const scenario = oneOf<ScenarioId>(scenarioIds, scenarioOf(view, record));
  const ending = {
    view,
    opening: tableView(game, null, 0),
    log: game.history(null),
    usualTarget: usualTarget(game),
    featSeats: scenario ? featSeats(game, scenario) : [],
  };
  return resultOf(ending, record, endedAt);
}
