import { failure } from "../engine/errors.ts";
import type { PlayerView } from "../engine/index.ts";
import type { GameStore } from "./game-store.ts";
import { isNewerLogbook, type Logbook, logbookFrom } from "./logbook.ts";
import { withPeople, withResults } from "./people.ts";
import { type Result, typedName } from "./result.ts";

export const logbookErrors = ["logbook-refused", "logbook-too-new"] as const;

/** The stored logbook as this tab last saw it, with the results that have yet to get into it. */
export class StoredLogbook {
  book = logbookFrom(undefined);
  /** Whether the stored book could be read, or else why not. */
  status: "unread" | "read" | (typeof logbookErrors)[number] = "unread";
  readonly #store: GameStore;
  readonly #changed: () => void;
  readonly #waiting = new Map<string, Result>();

  constructor(store: GameStore, changed: () => void) {
    this.#store = store;
    this.#changed = changed;
  }

  async read(): Promise<void> {
    try {
      this.#see(await this.#store.logbook());
    } catch {
      this.status = "logbook-refused";
      this.#changed();
    }
  }

  /** Edits what is stored now, which another tab may have added to. Rejects with one of `logbookErrors`. */
  async change(edit: (book: Logbook) => Logbook): Promise<void> {
    const results = [...this.#waiting.values()];
    const stored = await this.#store
      .changeLogbook((old) => (isNewerLogbook(old) ? old : edit(withResults(logbookFrom(old), results))))
      .catch(() => Promise.reject(failure("logbook-refused", "The browser would not store the logbook.")));
    for (const { id } of results) this.#waiting.delete(id);
    this.#see(stored);
    if (isNewerLogbook(stored)) throw failure("logbook-too-new", "The logbook needs a newer Hexshore.");
  }

  /** Rejects as `change` does, but the results then show all the same, and wait for the next change. */
  async add(results: Result[]): Promise<void> {
    const book = withResults(this.book, results);
    if (book === this.book && this.#waiting.size === 0) return;
    for (const result of results) if (!this.#waiting.has(result.id)) this.#waiting.set(result.id, result);
    this.book = book;
    this.#changed();
    await this.change((stored) => stored);
  }

  /** Remembers the names that were typed for a new game. If that fails, they come in with its result. */
  meet(players: PlayerView[]): void {
    const names = players.flatMap((player) => (!player.bot && typedName(player)) || []);
    if (names.length > 0) this.change((book) => withPeople(book, names)).catch(() => {});
  }

  #see(stored: unknown): void {
    this.status = isNewerLogbook(stored) ? "logbook-too-new" : "read";
    this.book = withResults(logbookFrom(this.status === "read" ? stored : undefined), [
      ...this.#waiting.values(),
    ]);
    this.#changed();
  }
}
