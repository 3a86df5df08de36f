// A trap (a panic, an overflowing stack, memory running out) leaves the engine's instance unusable.

/** Chromium and WebKit report an overflow of their own stack as a RangeError, and Firefox as an InternalError. */
export const isTrap = (error: unknown): boolean =>
  error instanceof WebAssembly.RuntimeError ||
  error instanceof RangeError ||
  (error instanceof Error && error.name === "InternalError");

type Call = (...args: unknown[]) => unknown;

/** Wraps the engine's functions and methods. After a trap, which `trapped` is told of, none of them enters it. */
export function watchForTraps(api: object, trapped: () => void): object {
  let trap: unknown;
  const watched = (name: string, call: Call): Call =>
    function (this: unknown, ...args) {
      if (trap && name === "free") return undefined;
      if (trap) throw trap;
      try {
        return call.apply(this, args);
      } catch (error) {
        if (!trap && isTrap(error)) {
          trap = error;
          trapped();
        }
        throw error;
      }
    };
  function watchAll(owner: object): void {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (typeof value !== "function" || name === "constructor" || name.startsWith("__")) continue;
      if (name === "Game") for (const part of [value, value.prototype]) watchAll(part);
      else Object.assign(owner, { [name]: watched(name, value) });
    }
  }
  watchAll(api);
  return api;
}
