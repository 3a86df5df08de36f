import * as v from "valibot";
import { goodItems, parsed, Word } from "../storage/schemas.ts";
import { fields, WebStorage } from "../storage/web-storage.ts";
import { earned, type Medal, medalNames } from "./medals.ts";
import { isPlayedOn, type Result } from "./result.ts";

/** By scenario, how far the people at this device have come. */
export type Progress = Partial<Record<string, "played" | "won">>;

/** By scenario, the medals that `Progress` does not imply. Any word is kept, for a later release may add some. */
export type Medals = Partial<Record<string, string[]>>;

const entriesOf = (all: unknown[]) =>
  all.flatMap((stored) => Object.entries(fields(stored))).filter(([id]) => v.is(Word, id));

function bestOf(...all: unknown[]): Progress {
  const entries = entriesOf(all).map(([id, mark]) => [id, parsed(v.picklist(["played", "won"]), mark)]);
  const having = (wanted: string) => entries.filter(([, mark]) => mark === wanted);
  return Object.fromEntries([...having("played"), ...having("won")]);
}

function allOf(...all: unknown[]): Medals {
  const medals = new Map<string, string[]>();
  for (const [id, list] of entriesOf(all)) {
    const words = v.parse(goodItems(Word), list);
    if (words.length > 0) medals.set(id, [...new Set([...(medals.get(id) ?? []), ...words])].sort());
  }
  return Object.fromEntries(medals);
}

/** The chart of voyages. It belongs to the device, and nothing is ever taken off it. */
export class Voyages {
  progress: Progress = {};
  medals: Medals = {};
  #newLandfall: string | undefined;
  readonly #storage: WebStorage;

  constructor(storageKey: string) {
    this.#storage = new WebStorage("localStorage", storageKey);
    this.read();
  }

  /** Takes in what is stored, which another tab may have added to. */
  read(): void {
    this.progress = bestOf(this.progress, fields(this.#storage.read("voyages")).scenarios);
    this.medals = allOf(this.medals, fields(this.#storage.read("medals")).scenarios);
  }

  /** Says whether the browser took it. */
  merge(progress: unknown, medals: unknown): boolean {
    this.read();
    this.progress = bestOf(this.progress, progress);
    this.medals = allOf(this.medals, medals);
    return (
      this.#storage.write("voyages", { format: 1, scenarios: this.progress }) &&
      this.#storage.write("medals", { format: 1, scenarios: this.medals })
    );
  }

  /** Says whether the browser took it. */
  add(result: Result): boolean {
    const { id } = result.scenario;
    if (id === null || isPlayedOn(result) || result.seats.every(({ bot, guest }) => bot || guest))
      return true;
    if (!this.progress[id]) this.#newLandfall = id;
    const medals = earned(result);
    return this.merge(
      { [id]: medals.includes("won") ? "won" : "played" },
      { [id]: medals.filter((medal) => medal !== "won") },
    );
  }

  medalsAt(port: string): Medal[] {
    return medalNames.filter((medal) =>
      medal === "won" ? this.progress[port] === "won" : this.medals[port]?.includes(medal),
    );
  }

  /** The scenario, if any, that was first played since this was last asked. */
  takeNewLandfall(): string | undefined {
    const port = this.#newLandfall;
    this.#newLandfall = undefined;
    return port;
  }
}
