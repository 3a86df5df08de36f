import { failure } from "../engine/errors.ts";
import { branch, continues, Game, type Options, type PlayerView, usualTarget } from "../engine/index.ts";
import { limits } from "../engine/limits.ts";
import type { Board } from "../records/challenge-link.ts";
import {
  type Agreed,
  agreedIn,
  type GameRecord,
  newRecord,
  type Rival,
  withMark,
} from "../records/game-record.ts";
import type { Entry, GameStore } from "../records/game-store.ts";
import { newId } from "../storage/schemas.ts";
import { gameOn, reseated, seatAt } from "./boards.ts";
import type { Library } from "./library.ts";
import { onlookersView, readOnce, viewOfDeal } from "./reading.ts";
import { recordOfFile } from "./save-file.ts";
import { Session, type SessionListener } from "./session.ts";

/** The options that seat whoever first sat down to a game, under its rules, on whatever map. */
function sameTable({ view, record }: Session, goal = view.target) {
  const { edition, diceKind: dice, houseRules } = view;
  const within = (own: number) => Math.min(Math.max(own, limits.target.min), limits.target.max);
  const players = view.players.map(({ name, color, captain, target }, seat) => ({
    name,
    color,
    captain,
    bot: record.lineup[seat] ?? null,
    // A seat's own goal keeps its distance from the table's.
    target: target === view.target ? undefined : within(target + goal - view.target),
  }));
  const { expansions } = view.scenario;
  return { players, edition, expansions, dice, target: goal, houseRules } satisfies Partial<Options>;
}

/** Every way to a game on the table. Each makes the game's record, and none reads the settings. */
export class Games {
  readonly #store: GameStore;
  readonly #library: Library;
  readonly #listener: SessionListener;
  readonly #embedding: () => string;

  constructor(store: GameStore, library: Library, listener: SessionListener, embedding: () => string) {
    this.#store = store;
    this.#library = library;
    this.#listener = listener;
    this.#embedding = embedding;
  }

  begin(options: Options, agreed: Agreed = {}, origin: GameRecord["origin"] = { kind: "scenario" }): Session {
    const { seed: _, ...repeatable } = options;
    return this.#open(Game.create(options), newRecord(origin, repeatable, agreed));
  }

  /** A daily board, or with a `rival` a challenge. */
  onBoard(board: Board, players: PlayerView[], rival: Rival | undefined, isRepeat: boolean): Session {
    const date = "daily" in board ? board.daily : undefined;
    const record = newRecord(
      rival
        ? { kind: "challenge", date, seat: seatAt(board), rival }
        : date
          ? { kind: "daily", date }
          : { kind: "file" },
    );
    const game = reseated(
      gameOn(board),
      players.map(({ name, bot }) => ({ name, bot })),
    );
    return this.#open(game, isRepeat ? withMark(record, "repeat") : record);
  }

  /** A game of its own, so that nothing stored is overwritten. */
  fromFile(text: string, record?: GameRecord): Session {
    return this.#open(Game.load(text), record ? { ...record, id: newId() } : recordOfFile(text));
  }

  /** As `fromFile`, except that a finished game which is among `stored` is not stored again. */
  async fromFileOnce(text: string, stored: Entry[]): Promise<Session> {
    const { turn } = readOnce(Game.load(text), onlookersView);
    const isSame = (save: string) =>
      readOnce(Game.load(text), (game) => readOnce(Game.load(save), (other) => continues(game, other)));
    for (const { record } of stored.filter((entry) => entry.over && entry.turn === turn)) {
      if (
        await this.#library
          .read(record.id)
          .then(({ save }) => isSame(save))
          .catch(() => false)
      )
        return this.resume(record.id);
    }
    return this.fromFile(text);
  }

  async resume(id: string): Promise<Session> {
    const { entry, save } = await this.#library.read(id);
    const stored = { ...entry, embedding: entry.embedding ?? this.#embedding() };
    return new Session(Game.load(save), stored, this.#store, this.#listener);
  }

  /** Another game like this one. A game from a file on a custom map has no way to be dealt again. */
  rematch(session: Session): (() => Session) | undefined {
    const { options, origin } = session.record;
    const agreed = agreedIn(session.record);
    const { id } = session.view.scenario;
    const dealing = options ?? (id && { scenario: id });
    const same = origin.kind === "rearranged" ? origin : undefined;
    return dealing ? () => this.begin({ ...dealing, ...sameTable(session) }, agreed, same) : undefined;
  }

  /** A game of its own from a step of a finished one, which stays as it is. */
  playOn(finished: Session, step: number): Session {
    if (!finished.result) throw failure("not-over", "Only a finished game can be played on from.");
    const { record } = finished;
    const game = finished.read((whole) => branch(whole, step));
    const players = record.lineup.map((bot) => ({ bot }));
    return this.#open(
      reseated(game, players),
      withMark({ ...record, id: newId(), origin: { kind: "game" }, guests: [] }, "played-on"),
    );
  }

  /** The same players on another map, and to its goal. */
  rearranged(old: Session, toml: string, seed: number | undefined): Session {
    const { view, record } = old;
    const { target } = viewOfDeal({
      scenario: { toml },
      players: view.players.length,
      edition: view.edition,
      expansions: view.scenario.expansions,
    });
    const origin =
      record.origin.kind === "rearranged"
        ? record.origin
        : ({ kind: "rearranged", scenario: view.scenario.id, target: old.read(usualTarget) } as const);
    return this.begin(
      { scenario: { toml }, ...sameTable(old, target), first: view.first, seed },
      agreedIn(record),
      origin,
    );
  }

  #open(game: Game, record: GameRecord): Session {
    const stored = { record, revision: 0, embedding: this.#embedding() };
    const session = new Session(game, stored, this.#store, this.#listener);
    if (session.result) void this.#library.count(session.result);
    return session;
  }
}
