import type { Options } from "../engine/index.ts";
import { wholeTable } from "../protocol/grant.ts";
import { downloadSave } from "../storage/files.ts";
import type { GameStore, Revision } from "../storage/game-store.ts";
import type { SaveStatus } from "./autosave.ts";
import { Autosave } from "./autosave.ts";
import { sameTable } from "./games.ts";
import type { Host } from "./host.ts";
import { lineupOf } from "./lineup.ts";

/** The game on the table: its host, and how its saving stands. */
export class OpenGame {
  readonly host: Host;
  readonly connect = () => this.host.connect(wholeTable(this.host.view));
  readonly autosave: Autosave;
  /** Why the latest moves are not stored, if they are not. */
  trouble: "storage-full" | "storage-refused" | null = null;
  /** Why play cannot go on here: another tab has taken the game over, or it has been deleted. */
  halted: "elsewhere" | "deleted" | null = null;

  constructor(host: Host, store: GameStore, stored: Revision, changed: (status: SaveStatus) => void) {
    this.host = host;
    this.autosave = new Autosave(store, host, stored, (status) => {
      if (status === "saved" && !this.trouble) return;
      if (status === "elsewhere" || status === "deleted") this.halted = status;
      else if (status === "saved") this.trouble = null;
      else if (status !== "copied") this.trouble = status;
      changed(status);
    });
    host.subscribe(() => this.autosave.noteChange());
    host.onHelp(({ type }) => {
      const help = type === "hint" ? "hints" : type;
      // A seat that changes hands after the end marks nothing, but must not pass for the one who played.
      const marks: (typeof help)[] = host.view.phase === "over" ? [] : [help];
      const lineup = help === "takeover" ? lineupOf(host.view, this.autosave.stored) : undefined;
      this.autosave.note({ marks, lineup });
    });
    if (stored.revision === 0) this.autosave.noteChange();
  }

  /** Options for another game like this one. An imported game on a custom map has none. */
  rematch(): Options | null {
    const { scenario } = this.host.view;
    const setup = this.autosave.stored.options ?? (scenario.id && { scenario: scenario.id });
    return setup && { ...setup, ...sameTable(this.host.view) };
  }

  restore(): void {
    this.halted = null;
    this.autosave.restore();
  }

  download(): void {
    downloadSave(this.host.save(), this.host.view.scenario.id);
  }

  /** Frees the game at once, and resolves when its last write is done. */
  close(): Promise<void> {
    const written = this.autosave.unwatch();
    this.host.close();
    return written;
  }
}
