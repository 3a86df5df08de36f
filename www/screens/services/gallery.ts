import { failure } from "../../engine/errors.ts";
import { checkScenario } from "../../engine/index.ts";
import { KeptMaps } from "../../storage/maps.ts";
import { type Listing, listings, mapKey } from "../catalog.ts";
import { withDistinctNames } from "../map-names.ts";
import type { Preferences } from "./preferences.ts";

/** The scenarios that the start screen offers. */
export class Gallery {
  /** One from the editor or from `src`, on offer until the page is left. */
  custom: string | null = null;
  readonly maps: KeptMaps;
  readonly #preferences: Preferences;

  constructor(storageKey: string, preferences: Preferences) {
    this.maps = new KeptMaps(storageKey);
    this.#preferences = preferences;
  }

  listings(): Listing[] {
    return listings(this.maps.list(), this.custom);
  }

  tomls(): string[] {
    return this.maps.list().map(({ toml }) => toml);
  }

  /** Throws the engine's refusal for a scenario that cannot be played. */
  check(toml: string): void {
    const problems = checkScenario(toml);
    if (problems.length > 0)
      throw failure("bad-scenario", problems.map(({ message }) => message).join("\n"), { problems });
  }

  /** Keeps playable scenarios that are not kept yet. Says whether the browser took them. */
  keep(tomls: string[]): boolean {
    return this.maps.add(withDistinctNames(tomls, this.maps.list()));
  }

  /** Makes a scenario the chosen one. Throws as `check` does. */
  choose(toml: string): void {
    this.check(toml);
    const kept = this.maps.find(toml);
    if (kept) this.#preferences.choose({ scenario: mapKey(kept), target: null });
    else {
      this.custom = toml;
      this.#preferences.impose({ scenario: "custom", target: null });
    }
  }

  /** Chooses a scenario, and keeps it too. Says whether the browser let it. */
  adopt(toml: string): boolean {
    this.check(toml);
    const isKept = this.maps.find(toml) !== undefined || this.keep([toml]);
    this.choose(toml);
    return isKept;
  }
}
