import { createStore, delMany, get, getMany, promisifyRequest, type UseStore } from "idb-keyval";
import type { Options, PlayerView, ScenarioId, Seat, TableView } from "../engine/index.ts";
import { acrossFreezes } from "./freezing.ts";
import type { GameNotes } from "./game-notes.ts";

/** Which stored game a tab is playing, and the revision of it that the tab last saw. */
export type Revision = {
  id: string;
  revision: number;
  /** What the game was started with, for playing again. A file does not bring them. */
  options: Options | null;
  /** The page and attributes that it was begun under. The first release recorded none. */
  embedding?: string | undefined;
  /** As stored, so read them with `notesFrom`. */
  notes?: GameNotes | undefined;
};

/** What the list of games shows, kept apart from the save so that listing parses none. */
export type Summary = {
  scenario: { id: ScenarioId | null; name: string };
  players: Pick<PlayerView, "name" | "color" | "points">[];
  turn: number;
  winners: Seat[];
  over: boolean;
};

export type Entry = Revision & Summary & { format: 1; savedAt: number };

export function summarize({ scenario, players, turn, winners, phase }: TableView): Summary {
  return {
    scenario: { id: scenario.id, name: scenario.name },
    players: players.map(({ name, color, points }) => ({ name, color, points })),
    turn,
    winners,
    over: phase === "over",
  };
}

/** `crypto.randomUUID` is missing on plain HTTP, where a tablet on a home network plays. */
export function firstRevision(
  options: Options | null,
  embedding: string | undefined,
  notes?: GameNotes,
): Revision {
  return { id: crypto.getRandomValues(new Uint32Array(3)).join("-"), revision: 0, options, embedding, notes };
}

/** The games saved under one storage key, and their logbook. Every method rejects where IndexedDB is refused. */
export class GameStore {
  readonly key: string;
  static #database: UseStore | undefined;

  constructor(storageKey: string) {
    this.key = storageKey;
  }

  /** Opens the database afresh after a failure, since a browser may drop the connection. */
  async #use<T>(job: (store: UseStore) => Promise<T>): Promise<T> {
    try {
      GameStore.#database ??= createStore("hexshore", "games");
      return await acrossFreezes(GameStore.#database, job);
    } catch (error) {
      GameStore.#database = undefined;
      throw error;
    }
  }

  #keys(id: string): [entry: IDBValidKey, save: IDBValidKey] {
    return [
      [this.key, "entry", id],
      [this.key, "save", id],
    ];
  }

  /** Newest first. */
  async list(): Promise<Entry[]> {
    const entries = await this.#use((use) =>
      use("readonly", (store) => {
        const range = IDBKeyRange.bound([this.key, "entry"], [this.key, "entry", []]);
        return promisifyRequest<Entry[]>(store.getAll(range));
      }),
    );
    return entries.sort((a, b) => b.savedAt - a.savedAt);
  }

  entry(id: string): Promise<Entry | undefined> {
    return this.#use((use) => get(this.#keys(id)[0], use));
  }

  async read(id: string): Promise<{ entry: Entry; text: string } | undefined> {
    const [entry, text] = await this.#use((use) => getMany(this.#keys(id), use));
    return entry && { entry, text };
  }

  /**
   * Stores the next revision, unless someone else has stored one or deleted the game since `last`.
   * The check and the write share a transaction, so tabs need no lock.
   */
  write(
    last: Revision,
    summary: Summary,
    text: string,
    savedAt = Date.now(),
  ): Promise<Revision | "overtaken" | "deleted"> {
    const [entryKey, saveKey] = this.#keys(last.id);
    const next = {
      id: last.id,
      revision: last.revision + 1,
      options: last.options,
      embedding: last.embedding,
      notes: last.notes,
    };
    const entry: Entry = { format: 1, savedAt, ...next, ...summary };
    return this.#use((use) =>
      use("readwrite", async (store) => {
        const stored = await promisifyRequest<Entry | undefined>(store.get(entryKey));
        if (!stored && last.revision > 0) return "deleted";
        if (stored && stored.revision !== last.revision) return "overtaken";
        store.put(text, saveKey);
        store.put(entry, entryKey);
        store.transaction.commit();
        await promisifyRequest(store.transaction);
        return next;
      }),
    );
  }

  remove(id: string): Promise<void> {
    return this.#use((use) => delMany(this.#keys(id), use));
  }

  logbook(): Promise<unknown> {
    return this.#use((use) => get([this.key, "logbook"], use));
  }

  /** Reads and writes in one transaction, so that no tab loses another's change. Gives what is then stored. */
  changeLogbook(change: (stored: unknown) => unknown): Promise<unknown> {
    const key = [this.key, "logbook"];
    return this.#use((use) =>
      use("readwrite", async (store) => {
        const changed = change(await promisifyRequest(store.get(key)));
        store.put(changed, key);
        store.transaction.commit();
        await promisifyRequest(store.transaction);
        return changed;
      }),
    );
  }
}
