import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Keeps the screen on while a game is under way, where the browser allows it. */
export class WakeLock implements ReactiveController {
  readonly #isWanted: () => boolean;
  #connected = false;
  #lock: Promise<WakeLockSentinel | undefined> | undefined;

  constructor(host: ReactiveControllerHost, isWanted: () => boolean) {
    this.#isWanted = isWanted;
    host.addController(this);
  }

  hostConnected(): void {
    this.#connected = true;
    // The browser drops the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", this.#settle);
  }

  hostDisconnected(): void {
    this.#connected = false;
    document.removeEventListener("visibilitychange", this.#settle);
    this.#settle();
  }

  hostUpdated(): void {
    this.#settle();
  }

  readonly #settle = (): void => {
    if (this.#connected && !document.hidden && this.#isWanted()) {
      // Plain HTTP has no wake locks and a low battery refuses them; the game goes on without.
      this.#lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    } else {
      void this.#lock?.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  };
}
