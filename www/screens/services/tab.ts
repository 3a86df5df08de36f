import * as v from "valibot";
import { expansionIds } from "../../engine/expansions.ts";
import { Challenge } from "../../records/challenge-link.ts";
import { Invitation } from "../../room/invitation.ts";
import { Count, parsed } from "../../storage/schemas.ts";
import { WebStorage } from "../../storage/web-storage.ts";

export const replayTabs = ["replay", "review", "charts"] as const;

export type ReplayTab = (typeof replayTabs)[number];

const text = v.optional(v.string());

/** Where the player is, as far as a reload brings it back. */
const Place = v.union([
  v.object({ name: v.picklist(["start", "voyages", "saves", "logbook", "daily"]) }),
  v.object({ name: v.picklist(["play", "replay"]) }),
  v.object({ name: v.literal("challenge"), challenge: Challenge }),
  v.object({ name: v.literal("lobby"), room: v.string() }),
  v.object({ name: v.literal("guest"), invitation: Invitation }),
  v.object({ name: v.literal("lesson"), expansion: v.optional(v.picklist(expansionIds)), save: text }),
  /** `waiting` is the game whose map it is. */
  v.object({
    name: v.literal("editor"),
    toml: text,
    waiting: v.optional(v.object({ id: v.string(), save: v.string() })),
  }),
]);

export type Place = v.InferOutput<typeof Place>;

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

  /** Undefined in a tab that has shown nothing yet. */
  get place(): Place | undefined {
    return parsed(Place, this.#read("place"));
  }

  set place(place: Place) {
    this.#write("place", place);
  }

  /** The step that the replay was showing. */
  get replayStep(): number {
    return parsed(Count, this.#read("step")) ?? 0;
  }

  set replayStep(step: number) {
    this.#write("step", step);
  }

  get replayTab(): ReplayTab {
    return parsed(v.picklist(replayTabs), this.#read("tab")) ?? "replay";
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
