import { html, LitElement, nothing, unsafeCSS } from "lit";
import { iconButton } from "./buttons.ts";
import { controlStyles } from "./controls.ts";
import { define } from "./define.ts";
import styles from "./sheet.css?inline";
import { theme } from "./theme/index.ts";
import { WayBack } from "./way-back.ts";

/**
 * A dialog over its siblings. A modal `<dialog>` would take over the whole host page,
 * and this one stays inside the game.
 */
export class Sheet extends LitElement {
  static override properties = { heading: {}, closeLabel: {}, close: { attribute: false } };
  declare heading: string;
  declare closeLabel: string;
  /** Without it, the sheet can only be left by one of its own buttons. */
  declare close: (() => void) | undefined;

  static override styles = [theme, controlStyles, unsafeCSS(styles)];

  #opener: Element | null = null;
  #covered: HTMLElement[] = [];
  #focused: Node | undefined;

  constructor() {
    super();
    new WayBack(this, () => this.close);
    this.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.isComposing) return;
      event.stopPropagation();
      this.close?.();
    });
    this.addEventListener("focusin", (event) => {
      this.#focused = event.composedPath()[0] as Node;
    });
    this.addEventListener("click", (event) => event.composedPath()[0] === this && this.close?.());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#opener = (this.getRootNode() as ShadowRoot).activeElement;
    this.#covered = [...(this.parentNode?.children ?? [])].filter(
      (sibling): sibling is HTMLElement => sibling !== this && sibling instanceof HTMLElement,
    );
    for (const sibling of this.#covered) sibling.inert = true;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const sibling of this.#covered) sibling.inert = false;
    if (this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
  }

  protected override updated(changed: Map<PropertyKey, unknown>): void {
    // A button that goes away when it is pressed takes the focus with it.
    const hasLostFocus = this.#focused?.isConnected === false && document.activeElement === document.body;
    if (!(changed.has("heading") || hasLostFocus) || this.matches(":focus-within")) return;
    this.renderRoot.querySelector<HTMLElement>(".panel")?.focus({ preventScroll: true });
  }

  protected override render() {
    return html`<div class="panel" role="dialog" aria-labelledby="heading" tabindex="-1">
      <div class="heading">
        <h2 id="heading">${this.heading}</h2>
        ${this.close ? iconButton("close", "close", this.closeLabel, this.close, "quiet") : nothing}
      </div>
      <div class="body" tabindex="0" role="group" aria-labelledby="heading"><slot></slot></div>
    </div>`;
  }
}

define("hexshore-sheet", Sheet);

export type SheetContent = { heading: string; body: unknown; wide?: boolean };

export const sheet = (content: SheetContent | undefined, closeLabel: string, close?: () => void) =>
  content
    ? html`<hexshore-sheet ?wide=${content.wide} .heading=${content.heading} .closeLabel=${closeLabel} .close=${close}
        >${content.body}</hexshore-sheet>`
    : nothing;

export const question = (heading: string, text: string, ...answers: unknown[]): SheetContent => ({
  heading,
  body: html`<div class="stack"><p>${text}</p>${answers}</div>`,
});
