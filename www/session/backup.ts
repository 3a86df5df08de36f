/** Making a backup, and merging one into what is stored. A merge never loses a move of either side. */
import { failure, isRefusal } from "../engine/errors.ts";
import { continues, Game } from "../engine/index.ts";
import { limits } from "../engine/limits.ts";
import { type BackedUpGame, readBackup, writeBackup } from "../records/backup.ts";
import { fitted, holdsGuestsHands, joined, recordIn } from "../records/game-record.ts";
import { type Entry, type GameStore, summarize } from "../records/game-store.ts";
import { logbookFrom } from "../records/logbook.ts";
import { merged } from "../records/people.ts";
import type { StoredLogbook } from "../records/stored-logbook.ts";
import type { Voyages } from "../records/voyages.ts";
import type { Drafts } from "../storage/drafts.ts";
import { fields } from "../storage/web-storage.ts";
import type { Library } from "./library.ts";
import { onlookersView, readOnce, resultIn } from "./reading.ts";
import { withFreshDice } from "./save-file.ts";

/** How many were added or brought up to date, and the cause for each part that was left out. */
export type Restored = { games: number; results: number; maps: number; refusals: unknown[] };

/** All that a backup holds. */
export type Shelves = {
  store: GameStore;
  library: Library;
  logbook: StoredLogbook;
  voyages: Voyages;
  drafts: Drafts;
  gallery: {
    tomls(): string[];
    /** Throws the engine's refusal for a scenario that cannot be played. */
    check(toml: string): void;
    /** Says whether the browser took them. */
    keep(tomls: string[]): boolean;
  };
};

const noRoom = () => failure("backup-no-room", "The browser would not store all of the backup.");

function checkDraft(toml: string): void {
  if (new Blob([toml]).size > limits.scenarioBytes)
    throw failure("draft-too-large", "The draft is too large.");
}

/** A save that will not load goes out as it is, for a later release to read. */
function outgoing({ over }: Entry, save: string): string {
  try {
    return over ? save : readOnce(Game.load(save), (game) => withFreshDice(game, (copy) => copy.save()));
  } catch {
    return save;
  }
}

/** How a backup's game stands to the stored one. Undefined if they went different ways, or that one is damaged. */
function lead(game: Game, stored: string): "behind" | "ahead" | undefined {
  try {
    return readOnce(Game.load(stored), (ours) =>
      continues(ours, game) ? "behind" : continues(game, ours) ? "ahead" : undefined,
    );
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return undefined;
  }
}

export class Backups {
  readonly #shelves: Shelves;

  constructor(shelves: Shelves) {
    this.#shelves = shelves;
  }

  async write(): Promise<string> {
    const { store, library, logbook, voyages, drafts, gallery } = this.#shelves;
    await library.catchUp();
    const games: BackedUpGame[] = [];
    for (const { record } of await library.list()) {
      const stored = await store.read(record.id);
      if (!stored || holdsGuestsHands(stored.entry.record, stored.entry.over)) continue;
      const { id, ...rest } = stored.entry.record;
      games.push({
        id,
        savedAt: stored.entry.savedAt,
        record: rest,
        save: outgoing(stored.entry, stored.save),
      });
    }
    voyages.read();
    return writeBackup({
      games,
      maps: gallery.tomls(),
      drafts: drafts.list().map(({ toml }) => toml),
      voyages: voyages.progress,
      medals: voyages.medals,
      logbook: logbook.status === "read" ? logbook.book : await store.logbook(),
    });
  }

  async restore(text: string, progress: (done: number, total: number) => void): Promise<Restored> {
    const { library, logbook, voyages, drafts, gallery } = this.#shelves;
    const backup = readBackup(text);
    const refusals: unknown[] = [];
    const newAmong = (tomls: string[], known: string[], check: (toml: string) => void) => {
      const seen = new Set(known);
      return [...new Set(tomls)].filter((toml) => {
        try {
          if (!seen.has(toml)) check(toml);
          return !seen.has(toml);
        } catch (error) {
          if (!isRefusal(error)) throw error;
          refusals.push(error);
          return false;
        }
      });
    };
    progress(0, backup.games.length);
    const maps = newAmong(backup.maps, gallery.tomls(), gallery.check);
    const sketches = newAmong(
      backup.drafts,
      drafts.list().map(({ toml }) => toml),
      checkDraft,
    );
    const isTaken =
      voyages.merge(backup.voyages, backup.medals) &&
      (maps.length === 0 || gallery.keep(maps)) &&
      (sketches.length === 0 || drafts.add(sketches));
    if (!isTaken) throw noRoom();

    await library.catchUp();
    const resultsBefore = logbook.book.results.length;
    if (backup.logbook) {
      // Before the games, which would otherwise be counted under names that have changed since.
      const theirs = logbookFrom(backup.logbook);
      await logbook.change((book) => merged(book, theirs));
      const { results } = fields(backup.logbook);
      const damaged = failure("result-damaged", "A result is damaged.");
      if (Array.isArray(results))
        for (const _ of results.slice(theirs.results.length)) refusals.push(damaged);
    }
    let games = 0;
    for (const [done, game] of backup.games.entries()) {
      try {
        if (await this.#mergeGame(game)) games++;
      } catch (error) {
        if (error === null || error instanceof DOMException) throw noRoom();
        if (!isRefusal(error)) throw error;
        refusals.push(error);
      }
      progress(done + 1, backup.games.length);
    }
    await library.catchUp();
    const results = logbook.book.results.length - resultsBefore;
    return { games, results, maps: maps.length + sketches.length, refusals };
  }

  /** Says whether it stored any move. A game that went two ways is kept both ways. */
  async #mergeGame(game: BackedUpGame): Promise<boolean> {
    const { store } = this.#shelves;
    const { id, savedAt, save } = game;
    const stored = await store.read(id);
    const theirs = recordIn(game);
    const record = stored ? joined(stored.entry.record, theirs) : theirs;
    const revision = (stored?.entry.revision ?? (await store.revision(id)) ?? 0) + 1;
    const entry =
      stored?.save === save
        ? "behind"
        : readOnce(Game.load(save), (loaded) => {
            const standing = stored ? lead(loaded, stored.save) : "ahead";
            if (standing !== "ahead") return standing;
            const view = onlookersView(loaded);
            const whole = fitted(record, view);
            const result = resultIn(loaded, whole, savedAt);
            return {
              ...summarize(view),
              record: whole,
              result,
              embedding: stored?.entry.embedding,
              revision,
              savedAt,
            };
          });
    // Named after the backup's state, so that restoring twice makes one copy.
    if (!entry) return this.#mergeGame({ ...game, id: `${id}+${savedAt}` });
    if (entry === "behind") {
      const isNews = stored && record.marks.length > stored.entry.record.marks.length;
      if (isNews) await store.write({ ...stored.entry, record, revision, result: undefined }, stored.save);
      return false;
    }
    // If another tab has just changed it, the comparison is made again.
    return (await store.write(entry, save)) === "written" || this.#mergeGame(game);
  }
}
