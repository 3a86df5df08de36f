import type { ReactiveController, ReactiveControllerHost } from "lit";

export const isPageZoomed = (): boolean => (visualViewport?.scale ?? 1) > 1.01;

/**
 * Two people's fingers must not zoom the page, so the game refuses pinches. But the browser may zoom it anyway:
 * the host then has `data-zoomed`, and its styles let a pinch undo that.
 */
export class PageZoom implements ReactiveController {
  readonly #host: Element;

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    visualViewport?.addEventListener("resize", this.#follow);
    this.#follow();
  }

  hostDisconnected(): void {
    visualViewport?.removeEventListener("resize", this.#follow);
  }

  readonly #follow = (): void => {
    this.#host.toggleAttribute("data-zoomed", isPageZoomed());
  };
}
