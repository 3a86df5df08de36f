import * as v from "valibot";
import { newId } from "./schemas.ts";
import { ScenarioList } from "./stored-list.ts";

/** A draft is stored as its file, which every later version can read. */
const StoredDraft = v.object({ id: v.string(), toml: v.string(), savedAt: v.number() });

export type StoredDraft = v.InferOutput<typeof StoredDraft>;

/** The drafts in this browser, the latest first. */
export class Drafts extends ScenarioList<typeof StoredDraft> {
  constructor(storageKey: string) {
    super(storageKey, "drafts", StoredDraft);
  }

  /**
   * Stores a new state of `earlier`, and returns it, or undefined if the browser refuses.
   * If another tab has changed that draft meanwhile, both versions are kept.
   */
  save(toml: string, earlier?: StoredDraft): StoredDraft | undefined {
    const all = this.list();
    const replaced = all.find((stored) => stored.id === earlier?.id && stored.toml === earlier.toml);
    const draft = { id: replaced?.id ?? newId(), toml, savedAt: Date.now() };
    return this.write([draft, ...all.filter((stored) => stored !== replaced)]) ? draft : undefined;
  }

  /** Says whether the browser took them. */
  add(tomls: string[]): boolean {
    return this.write([...tomls.map((toml) => ({ id: newId(), toml, savedAt: Date.now() })), ...this.list()]);
  }
}
