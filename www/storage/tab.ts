import { type Challenge, challengeFrom } from "./challenge-link.ts";
import { fields, oneOf, WebStorage } from "./web-storage.ts";

const plainPlaces = ["start", "voyages", "saves", "logbook", "daily", "play", "replay"] as const;

export const replayTabs = ["replay", "review", "charts"] as const;

export type ReplayTab = (typeof replayTabs)[number];

/** The game that waits while its map is in the editor. */
export type Waiting = { id: string; save: string };

/** Where the player is, as far as a reload brings it back. */
export type Place =
  | { name: (typeof plainPlaces)[number] }
  | { name: "challenge"; challenge: Challenge }
  | { name: "lesson"; save?: string | undefined }
  | { name: "editor"; toml?: string | undefined; waiting?: Waiting | undefined };

const textOf = (stored: unknown) => (typeof stored === "string" ? stored : undefined);

function waitingOf(stored: unknown): Waiting | undefined {
  const { id, save } = fields(stored);
  return typeof id === "string" && typeof save === "string" ? { id, save } : undefined;
}

/** Whether this page was reloaded or come back to, and not visited anew. */
export function isReturn(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload" || visit?.type === "back_forward";
}

/** What one tab was showing. It counts only for the `embedding` that it was shown in. */
export class Tab {
  embedding = "";
  readonly #storage: WebStorage;

  constructor(storageKey: string) {
    this.#storage = new WebStorage("sessionStorage", storageKey);
  }

  /** The id of this tab's game; false if the tab has left its game, null if it never had one. */
  get game(): unknown {
    return this.#read("open");
  }

  set game(id: string | false) {
    this.#write("open", id);
  }

  get place(): Place {
    const { name, toml, waiting, save, challenge: stored } = fields(this.#read("place"));
    const challenge = challengeFrom(stored);
    if (name === "challenge" && challenge) return { name, challenge };
    if (name === "editor") return { name, toml: textOf(toml), waiting: waitingOf(waiting) };
    if (name === "lesson") return { name, save: textOf(save) };
    return { name: oneOf(plainPlaces, name) ?? "start" };
  }

  set place(place: Place) {
    this.#write("place", place);
  }

  /** The step that the replay was showing. */
  get replayStep(): number {
    const step = this.#read("step");
    return typeof step === "number" && Number.isInteger(step) ? step : 0;
  }

  set replayStep(step: number) {
    this.#write("step", step);
  }

  get replayTab(): ReplayTab {
    return oneOf(replayTabs, this.#read("tab")) ?? "replay";
  }

  set replayTab(tab: ReplayTab) {
    this.#write("tab", tab);
  }

  #isCurrent(): boolean {
    return (this.#storage.read("embedding") ?? this.embedding) === this.embedding;
  }

  #read(name: string): unknown {
    return this.#isCurrent() ? this.#storage.read(name) : null;
  }

  #write(name: string, value: unknown): void {
    if (!this.#isCurrent())
      for (const stale of ["open", "place", "step", "tab"]) this.#storage.write(stale, null);
    this.#storage.write("embedding", this.embedding);
    this.#storage.write(name, value);
  }
}
