/** From a daily board or a challenge to a game, and from a finished game to a challenge. */
import { isRefusal } from "../engine/errors.ts";
import type { PlayerChange, Seat, TableView } from "../engine/index.ts";
import { branch, Game, gameFromOpening, gameFromReleasedOpening, openingOf } from "../engine/index.ts";
import { type Board, type Challenge, challengeDamaged, challengeTooNew } from "../records/challenge-link.ts";
import { dailyGame } from "../records/daily.ts";
import { dateOf } from "../records/game-record.ts";
import { givenName } from "../text/given-names.ts";
import { wordsIn } from "../text/words.ts";
import { onlookersView, readOnce } from "./reading.ts";
import type { Session } from "./session.ts";

export const seatAt = (board: Board): Seat => ("daily" in board ? dailyGame(board.daily).seat : board.seat);

export function reseated(game: Game, players: PlayerChange[]): Game {
  for (const [seat, player] of players.entries()) game.setPlayer(seat, player);
  return game;
}

/** A new game on that board, with dice of its own: anyone can work out the seed of a date. */
export function gameOn(board: Board): Game {
  if (!("daily" in board))
    return (board.isAbridged ? gameFromReleasedOpening : gameFromOpening)(JSON.stringify(board.opening));
  const { options } = dailyGame(board.daily);
  const players = options.players.map((player) => ({ ...player, name: givenName(player, wordsIn.en) }));
  return readOnce(Game.create({ ...options, players }), (game) => branch(game, 0));
}

export const viewOfBoard = (board: Board): TableView => readOnce(gameOn(board), onlookersView);

/** Throws one of `challengeErrors` unless it is a game to begin, with a person's seat and a result that fit it. */
export function checkChallenge(challenge: Challenge): void {
  let view: TableView;
  try {
    view = viewOfBoard(challenge);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw error.code === "save-too-new" ? challengeTooNew() : challengeDamaged();
  }
  const fits = view.players[seatAt(challenge)]?.bot === null && challenge.rival.place <= view.players.length;
  if (!fits || view.phase === "over") throw challengeDamaged();
}

/** The board of a game, from one person's seat, with the opponents who first sat down to it. */
export function boardOf(session: Session, seat: Seat): Board {
  const daily = dateOf(session.record);
  if (daily) return { daily };
  const players = session.record.lineup.map((bot) => ({ bot }));
  const copy = session.read((game) => branch(game, session.view.step));
  return { opening: JSON.parse(readOnce(reseated(copy, players), openingOf)), seat };
}
