import { css, html, LitElement, nothing } from "lit";
import { define } from "../define.ts";
import { theme } from "../theme.ts";
import { controlStyles, iconButton } from "./controls.ts";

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

  static override styles = [
    theme,
    controlStyles,
    css`
      :host {
        position: absolute;
        container-type: size;
        inset: 0;
        z-index: 20;
        display: flex;
        align-items: center;
        justify-content: center;
        padding: 6px 10px;
        background: #0a1d24b0;
      }
      .panel { display: flex; flex-direction: column; width: min(100%, 480px); max-height: 100%; padding: 4px; }
      :host([wide]) .panel { width: min(100%, 860px); }
      .heading {
        display: flex;
        flex: none;
        align-items: center;
        min-height: 54px;
        margin: 0 16px;
        border-bottom: 3px double var(--line);
      }
      .heading button { margin-right: -8px; }
      h2 { flex: 1; min-width: 0; font-size: 22px; overflow-wrap: anywhere; }
      .body { padding: 14px 16px 16px; overflow: hidden auto; overscroll-behavior: contain; }
      .body:focus-visible { outline-offset: -3px; box-shadow: none; }
      @container (height < 480px) {
        .heading { min-height: 47px; }
        .body { padding-block: 8px; }
      }
      @media (prefers-reduced-motion: no-preference) {
        .panel { animation: rise 0.18s ease-out; }
      }
      @keyframes rise { from { translate: 0 14px; } }
    `,
  ];

  #opener: Element | null = null;
  #covered: HTMLElement[] = [];

  constructor() {
    super();
    this.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.isComposing) return;
      event.stopPropagation();
      this.close?.();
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
    if (!changed.has("heading") || this.matches(":focus-within")) return;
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
