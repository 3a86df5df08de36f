import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Runs a job whenever the player comes back to a component from another tab or day. */
export class OnReturn implements ReactiveController {
  readonly #job: () => void;

  constructor(host: ReactiveControllerHost, job: () => unknown) {
    this.#job = () => document.hidden || job();
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener("focus", this.#job);
    document.addEventListener("visibilitychange", this.#job);
  }

  hostDisconnected(): void {
    removeEventListener("focus", this.#job);
    document.removeEventListener("visibilitychange", this.#job);
  }
}
