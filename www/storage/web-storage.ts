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

  /** Says whether the browser took it. */
  write(name: string, value: unknown): boolean {
    try {
      globalThis[this.#area].setItem(this.#prefix + name, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}

/** The storage keys under which `localStorage` holds anything. */
export function usedStorageKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((name) => /^hexshore:(.+):[\w-]+$/.exec(name)?.[1] ?? []);
  } catch {
    return [];
  }
}

/** The fields of stored data, whatever it turned out to be. */
export function fields(stored: unknown): Record<string, unknown> {
  return typeof stored === "object" && stored !== null ? { ...stored } : {};
}

export function oneOf<T>(allowed: readonly T[], value: unknown): T | undefined {
  return allowed.find((each) => each === value);
}
