import { traps } from "../../engine/load.ts";
import type { Restored } from "../../session/backup.ts";

export type BadAttribute = { name: string; value: string; expected: string };

export type Notice =
  | { kind: "error"; error: unknown }
  | { kind: "attributes"; bad: BadAttribute[] }
  | ({ kind: "restored" } & Restored)
  | {
      kind:
        | "storage-full"
        | "storage-refused"
        | "not-logged"
        | "not-backed-up"
        | "copied"
        | "map-not-kept"
        | "restarted";
    };

/** The one message above the screen. */
export class Notices {
  shown: Notice | null = null;
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  tell(notice: Notice | null): void {
    this.shown = notice;
    this.#changed();
  }

  /** Runs something that the engine, a file or storage may refuse, and says why if it does. */
  async attempt(job: () => unknown): Promise<boolean> {
    const { count } = traps;
    try {
      await job();
      return true;
    } catch (error) {
      // A trap is told of once the engine has restarted.
      if (count === traps.count) this.tell({ kind: "error", error });
      return false;
    }
  }
}
