import type { LitElement, ReactiveController } from "lit";

/** Where the keyboard is wanted, most pressing first. Never End turn: a second Enter must do no harm. */
const TARGETS = [
  ".whole-log .scroll",
  ".ending .sheet",
  '[data-drawer="discard"] [data-action="lift"]',
  '.tray:has([data-drawer="discard"]) .hand button',
  '.drawer [data-action="accept"]:enabled',
  ".drawer .content button:enabled",
  ".drawer button",
  '[data-action="keep-map"]',
  "hexshore-board[data-asking]",
  '[data-action="roll"]:enabled',
  ".tray.asked .hand button:enabled",
  ".tray",
];

/** Keeps the focus on the table as controls come and go, and leads a keyboard to the next choice. */
export class FocusGuide implements ReactiveController {
  readonly #host: LitElement;
  readonly #situation: () => string;
  #lastSituation = "";
  #focused: Element | null = null;
  #byKeyboard = false;

  /** `situation` changes whenever something else is being asked. */
  constructor(host: LitElement, situation: () => string) {
    this.#host = host;
    this.#situation = situation;
    host.addController(this);
    for (const type of ["keydown", "pointerdown"]) {
      host.addEventListener(type, () => this.#usedKeyboard(type === "keydown"), { capture: true });
    }
  }

  #usedKeyboard(used: boolean): void {
    this.#byKeyboard = used;
  }

  hostUpdate(): void {
    this.#focused = this.#host.shadowRoot?.activeElement ?? null;
  }

  hostUpdated(): void {
    const focused = this.#focused;
    const situation = this.#situation();
    const changed = situation !== this.#lastSituation;
    this.#lastSituation = situation;
    this.#focused = null;
    if (!focused) return;
    const lost = !focused.isConnected || focused.matches(":disabled");
    if (lost || (changed && this.#byKeyboard)) void this.#lead(focused);
  }

  async #lead(from: Element): Promise<void> {
    const root = this.#host.renderRoot;
    await root.querySelector("hexshore-board")?.updateComplete;
    // Around the table several drawers can be open: finish with the one in hand.
    const scopes = [from.isConnected ? from.closest(".tray:has(.drawer)") : null, root];
    for (const scope of scopes) {
      for (const selector of this.#byKeyboard ? TARGETS : [".ending .sheet", ".tray"]) {
        const target = scope?.querySelector<HTMLElement>(selector);
        if (!target) continue;
        target.focus({ preventScroll: true });
        return;
      }
    }
  }
}
