import type { ReactiveController, ReactiveControllerHost } from "lit";
import { afterPaint } from "./after-paint.ts";

/** Lets a screen draw its pictures one a frame, so that it answers taps from its first paint. */
export class OnePerFrame implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #drawn = 0;
  #behind = false;
  #waiting = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  /** Whether the picture with this index has had its turn. */
  reached(index: number): boolean {
    this.#behind ||= index >= this.#drawn;
    return index < this.#drawn;
  }

  hostUpdated(): void {
    if (!this.#behind || this.#waiting) return;
    this.#waiting = true;
    afterPaint(() => {
      this.#waiting = this.#behind = false;
      this.#drawn += 1;
      this.#host.requestUpdate();
    });
  }
}
