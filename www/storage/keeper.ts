import type { Game } from "../engine.ts";
import { newTicket, type Shelf, type Summary, summarize, type Ticket } from "./shelf.ts";

export type KeeperNews =
  | "saved"
  | "storage-full"
  | "storage-refused"
  /** Another tab saved this game first, so this tab's moves went to a copy. */
  | "copied"
  /** Another tab has opened this game. */
  | "elsewhere";

let askedToPersist = false;

/** Without this, a browser short of space may evict the saves. It asks the user at most once. */
function askToPersist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** Keeps one game on the shelf while it is played. */
export class Keeper {
  ticket: Ticket;
  readonly #shelf: Shelf;
  readonly #game: Game;
  readonly #report: (news: KeeperNews) => void;
  #tabs: BroadcastChannel | undefined;
  #changed = false;
  #unwritten: { summary: Summary; text: string } | undefined;
  #writing = Promise.resolve();

  constructor(shelf: Shelf, game: Game, ticket: Ticket, report: (news: KeeperNews) => void) {
    this.ticket = ticket;
    this.#shelf = shelf;
    this.#game = game;
    this.#report = report;
  }

  /**
   * Tells other tabs that the game is played here now, and listens for theirs.
   * That only stops a stale tab in good time: safety rests on the shelf's revisions alone.
   */
  watch(): void {
    this.#tabs = new BroadcastChannel(`hexshore:${this.#shelf.key}`);
    this.#tabs.onmessage = ({ data }) => data === this.ticket.id && this.#report("elsewhere");
    this.#tabs.postMessage(this.ticket.id);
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
    const stored = await this.#shelf.entry(this.ticket.id).catch(() => undefined);
    await this.#writing;
    if (stored?.id === this.ticket.id && stored.revision > this.ticket.revision) this.#report("elsewhere");
  };

  /** Saves just after the next paint, so that a tap never waits for the disk. */
  noteChange(): void {
    if (this.#changed) return;
    this.#changed = true;
    const soon = () => setTimeout(() => this.flush());
    if (document.hidden) soon();
    else requestAnimationFrame(soon);
  }

  /** Takes its copy of the game at once; resolves when every change so far has been dealt with. */
  flush(): Promise<void> {
    if (this.#changed) {
      this.#changed = false;
      this.#unwritten = { summary: summarize(this.#game.view(null)), text: this.#game.save() };
    }
    this.#writing = this.#writing.then(() => this.#write());
    return this.#writing;
  }

  async #write(): Promise<void> {
    const latest = this.#unwritten;
    if (!latest) return;
    try {
      const written = await this.#shelf.write(this.ticket, latest.summary, latest.text);
      if (written === "overtaken") {
        this.ticket = newTicket(this.ticket.options);
        this.#report("copied");
        return await this.#write();
      }
      this.ticket = written;
      if (this.#unwritten === latest) this.#unwritten = undefined;
      this.#report("saved");
      askToPersist();
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#report(full ? "storage-full" : "storage-refused");
    }
  }
}
