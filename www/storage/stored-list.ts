import * as v from "valibot";
import { goodItems } from "./schemas.ts";
import { fields, WebStorage } from "./web-storage.ts";

const FORMAT = 1;

/** A list in `localStorage`. Each call reads it afresh, because another tab may add to it. */
export class StoredList<Item extends v.GenericSchema> {
  readonly #storage: WebStorage;
  readonly #name: string;
  readonly #item: Item;
  readonly #field: string;

  /** `field` is the key that holds the list, beside its format. */
  constructor(storageKey: string, name: string, item: Item, field = name) {
    this.#storage = new WebStorage("localStorage", storageKey);
    this.#name = name;
    this.#item = item;
    this.#field = field;
  }

  list(): v.InferOutput<Item>[] {
    const stored = fields(this.#storage.read(this.#name));
    return stored.format === FORMAT ? v.parse(goodItems(this.#item), stored[this.#field]) : [];
  }

  protected write(items: v.InferOutput<Item>[]): boolean {
    const isNewer = Number(fields(this.#storage.read(this.#name)).format) > FORMAT;
    return !isNewer && this.#storage.write(this.#name, { format: FORMAT, [this.#field]: items });
  }
}

export class ScenarioList<
  Item extends v.GenericSchema<{ id: string; toml: string }>,
> extends StoredList<Item> {
  find(toml: string): v.InferOutput<Item> | undefined {
    return this.list().find((item) => item.toml === toml);
  }

  remove(id: string): void {
    this.write(this.list().filter((item) => item.id !== id));
  }
}
