/**
 * Small values in Web Storage, which can be read before the first paint.
 * They are conveniences: where storage is refused, the page works on without them.
 */
export class WebStorage {
  readonly #area: "localStorage" | "sessionStorage";
  readonly #prefix: string;

  constructor(area: "localStorage" | "sessionStorage", storageKey: string) {
    this.#area = area;
    this.#prefix = `hexshore:${storageKey}:`;
  }

  read(name: string): unknown {
    try {
      return JSON.parse(globalThis[this.#area].getItem(this.#prefix + name) ?? "null");
    } catch {
      return null;
    }
  }

  write(name: string, value: unknown): void {
    try {
      globalThis[this.#area].setItem(this.#prefix + name, JSON.stringify(value));
    } catch {
      // The warning that matters comes from saving the game itself.
    }
  }
}

/** The fields of stored data, whatever it turned out to be. */
export function fields(stored: unknown): Record<string, unknown> {
  return typeof stored === "object" && stored !== null ? { ...stored } : {};
}

export function oneOf<T>(allowed: readonly T[], value: unknown): T | undefined {
  return allowed.find((each) => each === value);
}

/** The items of stored data, if it turned out to be a list. */
export const listOf = (stored: unknown): unknown[] => (Array.isArray(stored) ? stored : []);

export const textsOf = (stored: unknown): string[] =>
  listOf(stored).filter((item) => typeof item === "string");

export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;
