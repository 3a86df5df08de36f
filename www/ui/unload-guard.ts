import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Has the browser ask before a reload or a closed tab loses something that is not stored. */
export class UnloadGuard implements ReactiveController {
  readonly #isAtRisk: () => boolean;

  constructor(host: ReactiveControllerHost, isAtRisk: () => boolean) {
    this.#isAtRisk = isAtRisk;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener("beforeunload", this.#ask);
  }

  hostDisconnected(): void {
    removeEventListener("beforeunload", this.#ask);
  }

  readonly #ask = (event: BeforeUnloadEvent): void => {
    if (!this.#isAtRisk()) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  };
}
