import { failure, isRefusal } from "../../engine/errors.ts";
import type { PlayerOptions } from "../../engine/index.ts";
import { loadGame } from "../../host/games.ts";
import type { Host } from "../../host/host.ts";
import type { Entry, GameStore, Revision } from "../../storage/game-store.ts";
import { isNewerLogbook, type Logbook, logbookFrom, type Result } from "../../storage/logbook.ts";
import { withPeople, withResult } from "../../storage/logbook-edits.ts";
import { isColorName, keptName } from "./names.ts";
import { resultOf } from "./results.ts";

export const logbookErrors = ["logbook-refused", "logbook-too-new"] as const;

/** The stored logbook as this tab last saw it, and the ways that games get into it. */
export class OpenLogbook {
  book = logbookFrom(undefined);
  /** Whether `book` is what is stored, or else why not. */
  status: "unread" | "read" | (typeof logbookErrors)[number] = "unread";
  readonly #store: GameStore;
  readonly #changed: () => void;

  constructor(store: GameStore, changed: () => void) {
    this.#store = store;
    this.#changed = changed;
  }

  /** Edits what is stored now, which another tab may have added to. Rejects with one of `logbookErrors`. */
  async change(edit: (book: Logbook) => Logbook): Promise<void> {
    const stored = await this.#store
      .changeLogbook((before) => (isNewerLogbook(before) ? before : edit(logbookFrom(before))))
      .catch(() => Promise.reject(failure("logbook-refused", "The browser would not store the logbook.")));
    this.#see(stored);
    if (isNewerLogbook(stored)) throw failure("logbook-too-new", "The logbook needs a newer Hexshore.");
  }

  /** Remembers the people who sit down to a new game. Those without a name wait until they have finished one. */
  meet(players: PlayerOptions[]): void {
    const names = players.flatMap(({ name, bot }) => (name && !bot ? keptName(name) : []));
    const isNews = (name: string) =>
      !isColorName(name) || this.book.people.some(({ formerly }) => formerly.includes(name));
    const news = names.filter(isNews);
    // The warning that matters comes from saving the game itself.
    if (news.length > 0) this.change((book) => withPeople(book, news)).catch(() => {});
  }

  /** If this fails, `catchUp` finds the game among the stored ones. */
  record(finished: Host, stored: Revision): void {
    this.#count(stored.id, resultOf(finished, stored, Date.now())).catch(() => {});
  }

  async read(): Promise<void> {
    try {
      this.#see(await this.#store.logbook());
    } catch {
      this.status = "logbook-refused";
      this.#changed();
    }
  }

  /** Reads the logbook afresh, and counts in each finished game that is stored and not yet in it. */
  async catchUp(): Promise<void> {
    await this.read();
    if (this.status !== "read") return;
    try {
      const missing = (await this.#store.list()).filter(
        ({ id, over }) => over && !this.book.counted.includes(id),
      );
      for (const { id } of missing.reverse()) {
        const stored = await this.#store.read(id);
        if (stored) await this.#countStored(stored.entry, stored.text);
      }
    } catch {
      // There is no room for more. The games are still stored, and wait for the next time.
    }
  }

  #countStored(entry: Entry, save: string): Promise<void> | undefined {
    let result: Result | undefined;
    try {
      const host = loadGame(save);
      if (host.view.phase === "over") result = resultOf(host, entry, entry.savedAt);
      host.close();
    } catch (error) {
      // A later release can count this one. A damaged one is passed over for good.
      if (isRefusal(error) && error.code === "save-too-new") return undefined;
    }
    return this.#count(entry.id, result);
  }

  #count(storedId: string, result: Result | undefined): Promise<void> {
    return this.change((book) => ({
      ...(result?.seats.some(({ person }) => person !== null) ? withResult(book, result) : book),
      counted: [...new Set([...book.counted, storedId])],
    }));
  }

  #see(stored: unknown): void {
    const before = JSON.stringify([this.status, this.book]);
    this.status = isNewerLogbook(stored) ? "logbook-too-new" : "read";
    this.book = logbookFrom(this.status === "read" ? stored : undefined);
    if (before !== JSON.stringify([this.status, this.book])) this.#changed();
  }
}
