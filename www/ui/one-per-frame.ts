import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Lets a screen draw its pictures one a frame, so that it answers taps from its first paint. */
export class OnePerFrame implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #drawn = 0;
  #behind = false;
  #frame = 0;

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
    if (!this.#behind || this.#frame) return;
    this.#frame = requestAnimationFrame(() =>
      setTimeout(() => {
        this.#frame = 0;
        this.#behind = false;
        this.#drawn += 1;
        this.#host.requestUpdate();
      }),
    );
  }
}
