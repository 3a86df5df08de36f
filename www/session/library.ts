import { failure } from "../engine/errors.ts";
import { Game } from "../engine/index.ts";
import { fitted, holdsGuestsHands } from "../records/game-record.ts";
import type { Entry, GameStore } from "../records/game-store.ts";
import type { Result } from "../records/result.ts";
import type { StoredLogbook } from "../records/stored-logbook.ts";
import { onlookersView, readOnce, resultIn } from "./reading.ts";
import { handsArePrivate, withFreshDice, withRecord } from "./save-file.ts";

/** The games that are stored, and the way of their results into the logbook. */
export class Library {
  /** Read while the engine starts, because the database is as slow to open. */
  readonly atStart: Promise<Entry[]>;
  readonly #store: GameStore;
  readonly #logbook: StoredLogbook;
  readonly #notLogged: () => void;
  #writes: Promise<unknown> = Promise.resolve();

  constructor(store: GameStore, logbook: StoredLogbook, notLogged: () => void) {
    this.#store = store;
    this.#logbook = logbook;
    this.#notLogged = notLogged;
    this.atStart = this.list().catch(() => []);
  }

  /** Nothing is read or removed here until these writes are done. */
  waitFor(writes: Promise<unknown>): void {
    this.#writes = Promise.allSettled([this.#writes, writes]);
  }

  /** Newest first. */
  async list(): Promise<Entry[]> {
    await this.#writes;
    return (await this.#store.entries()).games;
  }

  async read(id: string): Promise<{ entry: Entry; save: string }> {
    await this.#writes;
    const stored = await this.#store.read(id);
    if (!stored) throw failure("gone", "That game is no longer stored.");
    return stored;
  }

  /** As `Session.export`. A save that will not load goes out as it is. */
  async export(id: string): Promise<string> {
    const { entry, save } = await this.read(id);
    if (holdsGuestsHands(entry.record, entry.over)) throw handsArePrivate();
    try {
      return readOnce(Game.load(save), (game) =>
        withFreshDice(game, (copy) => withRecord(copy, fitted(entry.record, onlookersView(copy)))),
      );
    } catch {
      return save;
    }
  }

  count(result: Result): Promise<void> {
    return this.#logbook.add([result]).catch(this.#notLogged);
  }

  /** A result that the logbook has no room for stays behind, until it has. */
  remove(id: string): Promise<void> {
    const removal = this.#writes.then(async () => {
      const stored = await this.#store.read(id);
      const result = stored?.entry.over ? await this.#resultOf(stored.entry) : undefined;
      try {
        if (result) await this.#logbook.add([result]);
      } catch (error) {
        if (!(await this.#store.read(id))?.entry.result) throw error;
        await this.#store.remove(id, ["save"]);
        return this.#catchUp();
      }
      await this.#store.remove(id);
    });
    this.waitFor(removal);
    return removal;
  }

  /** Brings the logbook up to date with the stored games, and with other tabs. */
  async catchUp(): Promise<void> {
    await this.#writes;
    await this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    await this.#logbook.read();
    if (this.#logbook.status !== "read") return;
    try {
      const { games, deleted } = await this.#store.entries();
      const results: Result[] = [];
      for (const entry of [...games, ...deleted].filter(({ over }) => over)) {
        const result = await this.#resultOf(entry);
        if (result) results.push(result);
      }
      await this.#logbook.add(results);
      for (const { record } of deleted) await this.#store.remove(record.id);
    } catch {
      // There is no room. The results are still stored with their games, and wait for the next time.
    }
  }

  /** 0.1.0 stored none with a game, so it is worked out once. A save that will not load has none. */
  async #resultOf({ result: known, record, savedAt }: Entry): Promise<Result | undefined> {
    if (known) return known;
    const stored = await this.#store.read(record.id);
    let result: Result | undefined;
    try {
      const judge = (game: Game) => resultIn(game, fitted(record, onlookersView(game)), savedAt);
      result = stored && readOnce(Game.load(stored.save), judge);
      if (result) await this.#store.setResult(record.id, result);
    } catch {
      // It is tried again next time.
    }
    return result;
  }
}
