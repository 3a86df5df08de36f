import { html, LitElement, nothing, type PropertyDeclarations, unsafeCSS } from "lit";
import { rhumbs } from "../art/rhumbs.ts";
import { iconButton } from "../ui/buttons.ts";
import { controlStyles } from "../ui/controls.ts";
import { theme } from "../ui/theme/index.ts";
import type { App } from "./app.ts";
import styles from "./screen.css?inline";

/** The app changes in place, so a screen draws again whenever the element does. */
const alwaysChanged = { attribute: false, hasChanged: () => true };

export class Screen extends LitElement {
  static override properties: PropertyDeclarations = { app: alwaysChanged };
  declare app: App;

  protected titleBar(title: string, back: () => void, tools: unknown = nothing) {
    return html`<div class="title-bar">
      ${iconButton("back", "back", this.app.text.back, back, "on-night")}
      <h2 class="two-lines">${title}</h2>
      ${tools}
    </div>`;
  }
}

/** What lies behind a `.page`. */
export const backdrop = html`<div class="backdrop">${rhumbs([82, 24], [14, 78])}</div>`;

export const screenStyles = [theme, controlStyles, unsafeCSS(styles)];
