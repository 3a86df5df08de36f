import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Closes a sheet, or goes up a screen. It may ask first, and so open something instead. */
type GoBack = () => unknown;

/** What lies over the start screen, the topmost last. */
const open = new Map<WayBack, GoBack>();
let deepened = () => {};

/** Offers a component's way out to the browser's Back, for as long as `way` gives one. */
export class WayBack implements ReactiveController {
  readonly #host: Element;
  readonly #way: () => GoBack | undefined;

  constructor(host: ReactiveControllerHost & Element, way: () => GoBack | undefined) {
    this.#host = host;
    this.#way = way;
    host.addController(this);
  }

  hostUpdated(): void {
    const way = this.#host.isConnected && this.#way();
    if (!way) open.delete(this);
    else if (open.size < open.set(this, way).size) deepened();
  }

  hostDisconnected(): void {
    open.delete(this);
  }
}

/** For a page that is the game's own. An embedded game has no listener, and so leaves the history alone. */
export const waysBack = {
  count: () => open.size,
  topmost: () => [...open.values()].at(-1),
  onAdded(listener: () => void): void {
    deepened = listener;
  },
};
