import type { Entry, GameStore } from "../records/game-store.ts";
import { isDiskFull } from "../storage/database.ts";
import { newId } from "../storage/schemas.ts";
import { afterPaint } from "../ui/after-paint.ts";

export type SaveStatus =
  | "saved"
  | "storage-full"
  | "storage-refused"
  /** Another tab saved this game first, so this tab's moves went to a copy. */
  | "copied"
  /** Another tab has opened this game. */
  | "elsewhere"
  /** The stored game is gone. It is stored again only by `restore`. */
  | "deleted";

/** A game as it stands, ready to be written. */
export type Snapshot = { entry: Omit<Entry, "revision" | "savedAt">; save: string };

let askedToPersist = false;

/** Without this, a browser short of space may evict the saves. It asks the user at most once. */
function askToPersist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** Keeps one game in the store while it is played. */
export class Autosave {
  /** Where it is stored. A copy gets another. */
  id: string;
  /** The last one that this tab has read or written. */
  #revision: number;
  readonly #store: GameStore;
  readonly #snapshot: () => Snapshot;
  readonly #report: (status: SaveStatus) => void;
  #tabs: BroadcastChannel | undefined;
  #changed = false;
  #unwritten: Snapshot | undefined;
  #writing = Promise.resolve();

  constructor(
    store: GameStore,
    stored: { id: string; revision: number },
    snapshot: () => Snapshot,
    report: (status: SaveStatus) => void,
  ) {
    this.id = stored.id;
    this.#revision = stored.revision;
    this.#store = store;
    this.#snapshot = snapshot;
    this.#report = report;
  }

  /**
   * Tells other tabs that the game is played here now, and listens for theirs.
   * That only stops a stale tab in good time: safety rests on the store's revisions alone.
   */
  watch(): void {
    this.#tabs?.close();
    try {
      this.#tabs = new BroadcastChannel(`hexshore:${this.#store.key}`);
      this.#tabs.onmessage = ({ data }) => data === this.id && this.#report("elsewhere");
      this.#tabs.postMessage(this.id);
    } catch {
      // Firefox refuses a channel where cookies are blocked.
    }
    document.addEventListener("visibilitychange", this.#catchUp);
    void this.#catchUp();
  }

  /** The game is not touched after this call returns, and may be freed. */
  unwatch(): Promise<void> {
    this.#tabs?.close();
    document.removeEventListener("visibilitychange", this.#catchUp);
    return this.flush();
  }

  /** A tab may be killed once hidden, and hears no broadcast while frozen. */
  readonly #catchUp = async () => {
    await this.flush();
    const [id, revision] = [this.id, this.#revision];
    const stored = await this.#store.revision(id).catch(() => "unreadable" as const);
    await this.#writing;
    if (stored === "unreadable" || id !== this.id) return;
    if (stored && stored > this.#revision) this.#report("elsewhere");
    else if (!stored && revision > 0 && revision === this.#revision) this.#report("deleted");
  };

  /** For a game whose engine has trapped: asks it for nothing more, and gives a way to the last copy, if unwritten. */
  salvage(): () => Snapshot | undefined {
    this.#changed = false;
    return () => this.#unwritten;
  }

  /** Stores a deleted game afresh. */
  restore(): void {
    this.#revision = 0;
    this.noteChange();
  }

  /** Saves just after the next paint, so that a tap never waits for the disk. */
  noteChange(): void {
    if (this.#changed) return;
    this.#changed = true;
    // A hidden page paints nothing.
    (document.hidden ? setTimeout : afterPaint)(() => void this.flush());
  }

  /** Takes its copy of the game at once; resolves when every change so far has been dealt with. */
  flush(): Promise<void> {
    if (this.#changed) {
      // Saving reads the host's inbox, so the flag is cleared after any change that this brings.
      this.#unwritten = this.#snapshot();
      this.#changed = false;
    }
    this.#writing = this.#writing.then(() => this.#write());
    return this.#writing;
  }

  async #write(): Promise<void> {
    const latest = this.#unwritten;
    if (!latest) return;
    const [record, revision] = [{ ...latest.entry.record, id: this.id }, this.#revision + 1];
    try {
      const outcome = await this.#store.write(
        { ...latest.entry, record, revision, savedAt: Date.now() },
        latest.save,
      );
      if (outcome === "overtaken") {
        [this.id, this.#revision] = [newId(), 0];
        this.#report("copied");
        return await this.#write();
      }
      if (outcome === "deleted") return this.#report("deleted");
      this.#revision = revision;
      if (this.#unwritten === latest) this.#unwritten = undefined;
      this.#report("saved");
      askToPersist();
    } catch (error) {
      this.#report(isDiskFull(error) ? "storage-full" : "storage-refused");
    }
  }
}
