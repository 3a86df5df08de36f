import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Keeps the screen on while a game is under way, where the browser allows it. */
export class WakeLock implements ReactiveController {
  readonly #isWanted: () => boolean;
  #connected = false;
  #lock: Promise<WakeLockSentinel | undefined> | undefined;
  /** It was refused or taken away, so there is no use in asking again before a tap. */
  #lost = false;

  constructor(host: ReactiveControllerHost & HTMLElement, isWanted: () => boolean) {
    this.#isWanted = isWanted;
    host.addController(this);
    // WebKit grants a first lock only just after a tap.
    for (const type of ["click", "touchend", "keydown"]) host.addEventListener(type, this.#retry);
  }

  hostConnected(): void {
    this.#connected = true;
    // The browser drops the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", this.#retry);
  }

  hostDisconnected(): void {
    this.#connected = false;
    document.removeEventListener("visibilitychange", this.#retry);
    this.#settle();
  }

  hostUpdated(): void {
    this.#settle();
  }

  readonly #retry = (): void => {
    if (this.#lost) this.#lock = undefined;
    this.#settle();
  };

  #settle(): void {
    if (this.#connected && !document.hidden && this.#isWanted()) this.#lock ??= this.#request();
    else {
      void this.#lock?.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  }

  /** Plain HTTP has no wake locks and a low battery refuses them; the game goes on without. */
  async #request(): Promise<WakeLockSentinel | undefined> {
    this.#lost = false;
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (lock) lock.onrelease = () => (this.#lost = true);
    else this.#lost = true;
    return lock;
  }
}
