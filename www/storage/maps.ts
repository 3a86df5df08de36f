import { fields, WebStorage } from "./web-storage.ts";

const FORMAT = 1;

/** `copy` counts from 1 among the scenarios of one name, and tells them apart. */
export type KeptMap = { id: string; toml: string; name: string; copy: number };

const isKeptMap = (stored: unknown): stored is KeptMap => {
  const { id, toml, name, copy } = fields(stored);
  return [id, toml, name].every((field) => typeof field === "string") && Number.isInteger(copy);
};

/** Scenarios from links and files, which stay in the gallery until they are removed. */
export class KeptMaps {
  readonly #storage: WebStorage;

  constructor(storageKey: string) {
    this.#storage = new WebStorage("localStorage", storageKey);
  }

  /** The oldest first. It is read afresh, because another tab may add to it. */
  list(): KeptMap[] {
    const { format, maps } = fields(this.#storage.read("maps"));
    return format === FORMAT && Array.isArray(maps) ? maps.filter(isKeptMap) : [];
  }

  find(toml: string): KeptMap | undefined {
    return this.list().find((map) => map.toml === toml);
  }

  /** Undefined if the browser refuses. */
  add(map: Omit<KeptMap, "id">): KeptMap | undefined {
    this.#write([...this.list(), { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), ...map }]);
    return this.find(map.toml);
  }

  remove(id: string): void {
    this.#write(this.list().filter((map) => map.id !== id));
  }

  #write(maps: KeptMap[]): void {
    const isNewer = Number(fields(this.#storage.read("maps")).format) > FORMAT;
    if (!isNewer) this.#storage.write("maps", { format: FORMAT, maps });
  }
}
