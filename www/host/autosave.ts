import { type GameNotes, joinedNotes, notesFrom } from "../storage/game-notes.ts";
import {
  firstRevision,
  type GameStore,
  type Revision,
  type Summary,
  summarize,
} from "../storage/game-store.ts";
import { afterPaint } from "../ui/after-paint.ts";
import type { Host } from "./host.ts";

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

let askedToPersist = false;

/** Without this, a browser short of space may evict the saves. It asks the user at most once. */
function askToPersist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** Keeps one game in the store while it is played. */
export class Autosave {
  stored: Revision;
  readonly #store: GameStore;
  readonly #host: Host;
  readonly #report: (status: SaveStatus) => void;
  #tabs: BroadcastChannel | undefined;
  #changed = false;
  #unwritten: { summary: Summary; text: string } | undefined;
  #writing = Promise.resolve();

  constructor(store: GameStore, host: Host, stored: Revision, report: (status: SaveStatus) => void) {
    this.stored = stored;
    this.#store = store;
    this.#host = host;
    this.#report = report;
  }

  /**
   * Tells other tabs that the game is played here now, and listens for theirs.
   * That only stops a stale tab in good time: safety rests on the store's revisions alone.
   */
  watch(): void {
    try {
      this.#tabs = new BroadcastChannel(`hexshore:${this.#store.key}`);
      this.#tabs.onmessage = ({ data }) => data === this.stored.id && this.#report("elsewhere");
      this.#tabs.postMessage(this.stored.id);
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
    const { id, revision } = this.stored;
    const entry = await this.#store.entry(id).catch(() => "unreadable" as const);
    await this.#writing;
    if (entry === "unreadable" || id !== this.stored.id) return;
    if (entry && entry.revision > this.stored.revision) this.#report("elsewhere");
    else if (!entry && revision > 0 && revision === this.stored.revision) this.#report("deleted");
  };

  get hasUnwritten(): boolean {
    return this.#unwritten !== undefined;
  }

  /** For a game whose engine has trapped: asks it for nothing more, and gives the last copy if that is unwritten. */
  salvage(): string | undefined {
    this.#changed = false;
    return this.#unwritten?.text;
  }

  /** Stores a deleted game afresh. */
  restore(): void {
    this.stored = { ...this.stored, revision: 0 };
    this.noteChange();
  }

  /** Adds to the notes that are stored with the game. */
  note(more: GameNotes): void {
    const before = notesFrom(this.stored.notes);
    const notes = joinedNotes(before, more);
    if (JSON.stringify(notes) === JSON.stringify(before)) return;
    this.stored = { ...this.stored, notes };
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
      this.#unwritten = { text: this.#host.save(), summary: summarize(this.#host.view) };
      this.#changed = false;
    }
    this.#writing = this.#writing.then(() => this.#write());
    return this.#writing;
  }

  async #write(): Promise<void> {
    const latest = this.#unwritten;
    if (!latest) return;
    try {
      const written = await this.#store.write(this.stored, latest.summary, latest.text);
      if (written === "overtaken") {
        this.stored = firstRevision(this.stored.options, this.stored.embedding, this.stored.notes);
        this.#report("copied");
        return await this.#write();
      }
      if (written === "deleted") return this.#report("deleted");
      // The notes may have grown during the write.
      this.stored = { ...written, notes: this.stored.notes };
      if (this.#unwritten === latest) this.#unwritten = undefined;
      this.#report("saved");
      askToPersist();
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#report(full ? "storage-full" : "storage-refused");
    }
  }
}
