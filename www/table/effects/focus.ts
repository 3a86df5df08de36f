import type { LitElement, ReactiveController } from "lit";
import { afterPaint } from "../../ui/after-paint.ts";

/** Where the keyboard is wanted, most pressing first. Never End turn: a second Enter must do no harm. */
const TARGETS = [
  ".whole-log .scroll",
  ".ending .sheet",
  '.drawer:has([data-confirm]) [data-action="close"]',
  '.tray:has([data-drawer="discard"]) [data-action="hand"]',
  '[data-action="choose-discards"]',
  '.tray:has([data-drawer="discard"]) [data-action="peek"]',
  '[data-drawer="terms"] button',
  ".chosen .content button:enabled",
  ".drawer .content button:enabled",
  '[data-drawer="pick"] button:enabled',
  ".drawer button",
  '.offer [data-action="accept"]:enabled',
  '.offer [data-action="confirm"]',
  '.offer :is([data-action="decline"], [data-action="withdraw"])',
  ".vote .primary",
  "hexshore-board[data-asking]",
  '[data-action="roll"]:enabled',
  '.tray.asked [data-action="trade"]:enabled',
  ".tray",
];

/** Keeps the focus on the table as controls come and go, and leads a keyboard to the next choice. */
export class FocusGuide implements ReactiveController {
  readonly #host: LitElement;
  readonly #situation: () => string;
  #lastSituation = "";
  #focused: Element | null = null;
  #tray: Element | null = null;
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
    this.#tray = this.#focused?.closest(".tray") ?? null;
  }

  hostUpdated(): void {
    const focused = this.#focused;
    const situation = this.#situation();
    const changed = situation !== this.#lastSituation;
    this.#lastSituation = situation;
    this.#focused = null;
    if (!focused) return;
    const lost = !focused.isConnected || focused.matches(":disabled");
    if (this.#byKeyboard && (lost || changed)) void this.#lead(this.#tray);
    else if (lost) afterPaint(() => this.#recover());
  }

  async #lead(tray: Element | null): Promise<void> {
    const root = this.#host.renderRoot;
    await root.querySelector("hexshore-board")?.updateComplete;
    // Around the table several drawers can be open: finish with the one in hand.
    focusFirst(tray?.isConnected && tray.querySelector("[data-drawer]") ? tray : root, TARGETS);
  }

  /** A screen reader's click leaves no key behind, but its user must not be sent back to the top of the page. */
  #recover(): void {
    const current = this.#host.shadowRoot?.activeElement;
    if (document.activeElement !== document.body && !current?.matches(":disabled")) return;
    focusFirst(this.#host.renderRoot, [".ending .sheet", ".tray.asked", ".tray"]);
  }
}

function focusFirst(scope: ParentNode, selectors: string[]): void {
  const found = selectors.map((selector) => scope.querySelector<HTMLElement>(selector));
  found.find(Boolean)?.focus({ preventScroll: true });
}
