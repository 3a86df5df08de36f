import type { ReactiveController, ReactiveControllerHost } from "lit";
import { playSounds } from "../../ui/sound.ts";

/** Tells someone who has looked away that they are wanted: by a sound, a buzz and the tab's title. */
export class Attention implements ReactiveController {
  readonly #call: () => string | undefined;
  #isCalling = false;
  #title: { own: string; ours: string } | undefined;

  /** `call` gives the words, while the player is wanted. */
  constructor(host: ReactiveControllerHost, call: () => string | undefined) {
    this.#call = call;
    host.addController(this);
  }

  hostUpdated(): void {
    const call = this.#call();
    if (call && !this.#isCalling) {
      playSounds(["bell"]);
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
    }
    this.#isCalling = call !== undefined;
    this.#entitle(call);
  }

  hostDisconnected(): void {
    this.#entitle(undefined);
  }

  /** A title that the page around has set meanwhile is left alone. */
  #entitle(call: string | undefined): void {
    const own = this.#title?.ours === document.title ? this.#title.own : document.title;
    const title = call ? `● ${call} · ${own}`.trim() : own;
    if (title !== document.title) document.title = title;
    this.#title = call ? { own, ours: document.title } : undefined;
  }
}
