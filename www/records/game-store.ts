import { promisifyRequest } from "idb-keyval";
import type { PlayerView, ScenarioView, Seat, TableView } from "../engine/index.ts";
import { transact } from "../storage/database.ts";
import { fields, WebStorage } from "../storage/web-storage.ts";
import { type GameRecord, recordIn } from "./game-record.ts";
import type { Result } from "./result.ts";

/** What the list of games shows, kept apart from the save so that listing parses none. */
export type Summary = {
  scenario: Pick<ScenarioView, "id" | "name" | "expansions">;
  players: (Pick<PlayerView, "name" | "color" | "points"> &
    Partial<Pick<PlayerView, "captain" | "target">>)[];
  turn: number;
  winners: Seat[];
  over: boolean;
};

/** A stored game, without its save. */
export type Entry = Summary & {
  record: GameRecord;
  /** Counts the writes, so that a tab can tell when another has made one. */
  revision: number;
  savedAt: number;
  /** The page and attributes that it was begun under. */
  embedding?: string | undefined;
  /** Written with the last move, so that it cannot be lost before it is in the logbook. */
  result?: Result | undefined;
};

type Stored = Omit<Entry, "record"> & { format: 1; id: string; record?: unknown };

export function summarize({ scenario, players, turn, winners, phase }: TableView): Summary {
  return {
    scenario: { id: scenario.id, name: scenario.name, expansions: scenario.expansions },
    players: players.map(({ name, color, captain, points, target }) => ({
      name,
      color,
      captain,
      points,
      target,
    })),
    turn,
    winners,
    over: phase === "over",
  };
}

/** The games saved under one storage key, and their logbook. Every method rejects where IndexedDB is refused. */
export class GameStore {
  readonly key: string;
  /** Where 0.1.0 kept each game's aids. */
  readonly #oldAids: Record<string, unknown>;

  constructor(storageKey: string) {
    this.key = storageKey;
    this.#oldAids = fields(fields(new WebStorage("localStorage", storageKey).read("aids")).games);
  }

  #key(kind: "entry" | "save", id: string): IDBValidKey {
    return [this.key, kind, id];
  }

  #all(kind: "entry" | "save"): IDBKeyRange {
    return IDBKeyRange.bound([this.key, kind], [this.key, kind, []]);
  }

  #entryOf(stored: Stored): Entry {
    const { scenario, players, turn, winners, over, revision, savedAt, embedding, result } = stored;
    const record = recordIn({ aids: this.#oldAids[stored.id], ...stored } as Stored);
    return { scenario, players, turn, winners, over, revision, savedAt, embedding, result, record };
  }

  /** Newest first. `deleted` are those whose save is gone, and whose result waits for room in the logbook. */
  async entries(): Promise<{ games: Entry[]; deleted: Entry[] }> {
    const [stored, saves] = await transact("readonly", (store) =>
      Promise.all([
        promisifyRequest<Stored[]>(store.getAll(this.#all("entry"))),
        promisifyRequest(store.getAllKeys(this.#all("save"))),
      ]),
    );
    const saved = new Set(saves.map((key) => (key as string[])[2]));
    const all = stored.map((each) => this.#entryOf(each)).sort((a, b) => b.savedAt - a.savedAt);
    return {
      games: all.filter(({ record }) => saved.has(record.id)),
      deleted: all.filter(({ record }) => !saved.has(record.id)),
    };
  }

  /** Undefined if the game is not stored. */
  async revision(id: string): Promise<number | undefined> {
    const request = (store: IDBObjectStore) => promisifyRequest(store.get(this.#key("entry", id)));
    return (await transact<Stored | undefined>("readonly", request))?.revision;
  }

  async read(id: string): Promise<{ entry: Entry; save: string } | undefined> {
    const [stored, save] = await transact("readonly", (store) =>
      Promise.all([
        promisifyRequest<Stored | undefined>(store.get(this.#key("entry", id))),
        promisifyRequest<string | undefined>(store.get(this.#key("save", id))),
      ]),
    );
    return stored && save !== undefined ? { entry: this.#entryOf(stored), save } : undefined;
  }

  /**
   * Stores an entry, unless someone else has stored its revision or deleted the game.
   * The check and the write share a transaction, so tabs need no lock.
   */
  write(entry: Entry, save: string): Promise<"written" | "overtaken" | "deleted"> {
    const { id } = entry.record;
    return transact("readwrite", async (store) => {
      const stored = await promisifyRequest<Stored | undefined>(store.get(this.#key("entry", id)));
      if ((stored?.revision ?? 0) !== entry.revision - 1) return stored ? "overtaken" : "deleted";
      store.put(save, this.#key("save", id));
      store.put({ format: 1, id, ...entry } satisfies Stored, this.#key("entry", id));
      return "written";
    });
  }

  /** Gives its result to a game that was stored without one. That is no move, so the revision stays. */
  setResult(id: string, result: Result): Promise<void> {
    return transact("readwrite", async (store) => {
      const stored = await promisifyRequest<Stored | undefined>(store.get(this.#key("entry", id)));
      if (stored) store.put({ ...stored, result }, this.#key("entry", id));
    });
  }

  remove(id: string, parts: ("entry" | "save")[] = ["entry", "save"]): Promise<void> {
    return transact("readwrite", (store) => {
      for (const part of parts) store.delete(this.#key(part, id));
    });
  }

  logbook(): Promise<unknown> {
    return transact("readonly", (store) => promisifyRequest(store.get([this.key, "logbook"])));
  }

  /** Reads and writes in one transaction, so that no tab loses another's change. Gives what is then stored. */
  changeLogbook(change: (stored: unknown) => unknown): Promise<unknown> {
    const key = [this.key, "logbook"];
    return transact("readwrite", async (store) => {
      const changed = change(await promisifyRequest(store.get(key)));
      store.put(changed, key);
      return changed;
    });
  }
}
