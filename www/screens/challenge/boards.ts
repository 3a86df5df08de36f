/** From a daily board or a challenge to a game, and from a finished game to a challenge. */
import { isRefusal } from "../../engine/errors.ts";
import type { Seat, TableView } from "../../engine/index.ts";
import { viewOfSave } from "../../host/games.ts";
import { lineupOf } from "../../host/lineup.ts";
import type { OpenGame } from "../../host/open-game.ts";
import { openingOf, type Reseat, saveOfDeal, saveOfOpening } from "../../host/opening.ts";
import {
  type Board,
  type Challenge,
  challengeDamaged,
  challengeTooNew,
} from "../../storage/challenge-link.ts";
import { notesFrom } from "../../storage/game-notes.ts";
import { givenName } from "../../text/given-names.ts";
import { wordsIn } from "../../text/words.ts";
import { dailyGame } from "./daily.ts";

export const seatAt = (board: Board): Seat => ("daily" in board ? dailyGame(board.daily).seat : board.seat);

/** Anyone can work out a date's seed, so it deals the board and has no say in the dice. */
function dailyOpening(date: string): object {
  const { options } = dailyGame(date);
  const players = options.players.map((player) => ({ ...player, name: givenName(player, wordsIn.en) }));
  return openingOf(saveOfDeal({ ...options, players }), () => ({}));
}

export const saveOfBoard = (board: Board, reseat: Reseat = () => ({})): string =>
  saveOfOpening("daily" in board ? dailyOpening(board.daily) : board.opening, reseat);

/** Throws one of `challengeErrors` unless it is a game to begin, with a person's seat and a result that fit it. */
export function checkChallenge(challenge: Challenge): void {
  let view: TableView;
  try {
    view = viewOfSave(saveOfBoard(challenge));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw error.code === "save-too-new" ? challengeTooNew() : challengeDamaged();
  }
  const fits = view.players[seatAt(challenge)]?.bot === null && challenge.rival.place <= view.players.length;
  if (!fits || view.phase === "over") throw challengeDamaged();
}

/** The board of a finished game, from one person's seat, with the opponents who first sat down to it. */
export function boardOf({ host, autosave: { stored } }: OpenGame, seat: Seat): Board {
  const { daily } = notesFrom(stored.notes);
  if (daily) return { daily };
  const lineup = lineupOf(host.view, stored);
  return { opening: openingOf(host.save(), (at) => ({ bot: lineup[at] ?? null })), seat };
}
