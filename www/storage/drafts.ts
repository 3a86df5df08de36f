import { fields, WebStorage } from "./web-storage.ts";

const FORMAT = 1;

/** A draft is stored as its file, which every later version can read. */
export type StoredDraft = { id: string; toml: string; savedAt: number };

const isDraft = (stored: unknown): stored is StoredDraft => {
  const { id, toml, savedAt } = fields(stored);
  return typeof id === "string" && typeof toml === "string" && typeof savedAt === "number";
};

/** The drafts in this browser. Each change reads the list afresh, because another tab may add to it. */
export class Drafts {
  readonly #storage: WebStorage;

  constructor(storageKey: string) {
    this.#storage = new WebStorage("localStorage", storageKey);
  }

  /** The latest first. */
  list(): StoredDraft[] {
    const { format, drafts } = fields(this.#storage.read("drafts"));
    return format === FORMAT && Array.isArray(drafts) ? drafts.filter(isDraft) : [];
  }

  find(toml: string): StoredDraft | undefined {
    return this.list().find((stored) => stored.toml === toml);
  }

  /**
   * Stores a new state of `earlier`, and returns it, or undefined if the browser refuses.
   * If another tab has changed that draft meanwhile, both versions are kept.
   */
  save(toml: string, earlier?: StoredDraft): StoredDraft | undefined {
    const all = this.list();
    const replaced = all.find((stored) => stored.id === earlier?.id && stored.toml === earlier.toml);
    const draft = { id: replaced?.id ?? Math.random().toString(36).slice(2), toml, savedAt: Date.now() };
    this.#write([draft, ...all.filter((stored) => stored !== replaced)]);
    return this.list().find((stored) => stored.id === draft.id && stored.toml === toml);
  }

  remove(id: string): void {
    this.#write(this.list().filter((stored) => stored.id !== id));
  }

  #write(drafts: StoredDraft[]): void {
    const isNewer = Number(fields(this.#storage.read("drafts")).format) > FORMAT;
    if (!isNewer) this.#storage.write("drafts", { format: FORMAT, drafts });
  }
}
