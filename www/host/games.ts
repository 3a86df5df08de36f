/** The ways to a game: with a host, to be played, or as a view, to be looked at. */

import type { Level, Options, TableView } from "../engine/index.ts";
import { dealtToml, Game, tableView } from "../engine/index.ts";
import { openVote } from "../mechanics/index.ts";
import { askForTerms, think } from "../worker/client.ts";
import { Host } from "./host.ts";
import type { HostOptions } from "./settings.ts";

const usual: HostOptions = { think, quote: askForTerms, isVoteOpen: (view) => openVote(view) !== undefined };

export const createGame = (options: Options): Host => new Host(Game.create(options), usual);

export const loadGame = (save: string): Host => new Host(Game.load(save), usual);

/** A game of its own that goes on from a step of a finished one, with these bots in its seats. */
export function branchGame(finished: Host, step: number, lineup: (Level | null)[]): Host {
  const game = Game.load(finished.saveAt(step));
  for (const [seat, bot] of lineup.entries()) game.setPlayer(seat, { bot });
  return new Host(game, usual);
}

/** A new game or a save, in which `script` can stand in for the bots, for hints and for chance. */
export const scriptedGame = (from: Options | string, script: Partial<HostOptions>): Host =>
  new Host(typeof from === "string" ? Game.load(from) : Game.create(from), { ...usual, ...script });

/** The options that seat the same players under the same rules, on whatever map. */
export function sameTable({ players, edition, diceKind, target, houseRules }: TableView) {
  const crew = players.map(({ name, color, bot, captain, target: own }) => ({
    name,
    color,
    bot,
    captain,
    target: own === target ? undefined : own,
  }));
  return { players: crew, edition, dice: diceKind, target, houseRules } satisfies Partial<Options>;
}

export function readOnce<Result>(game: Game, read: (game: Game) => Result): Result {
  try {
    return read(game);
  } finally {
    game.free();
  }
}

const onlookersView = (game: Game) => tableView(game, null);

export const viewOfDeal = (options: Options): TableView => readOnce(Game.create(options), onlookersView);

export const viewOfSave = (save: string): TableView => readOnce(Game.load(save), onlookersView);

/** A scenario's file, with its tiles dealt. */
export const tomlOfDeal = (options: Options): string =>
  readOnce(Game.create(options), (game) => dealtToml(game.save()));
