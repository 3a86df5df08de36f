import { html, LitElement, nothing, type PropertyDeclarations, unsafeCSS } from "lit";
import { rhumbs } from "../art/rhumbs.ts";
import { iconButton } from "../ui/buttons.ts";
import { controlStyles } from "../ui/controls.ts";
import { theme } from "../ui/theme/index.ts";
import styles from "./screen.css?inline";
import type { Needs, Services } from "./services/index.ts";

/** A view, which names the services that it needs. They change in place, so it draws again whenever they are handed. */
export class Screen<Name extends keyof Services = never> extends LitElement {
  static override properties: PropertyDeclarations = {
    services: { attribute: false, hasChanged: () => true },
  };
  declare services: Needs<Name>;

  protected titleBar(title: string, back: () => void, tools: unknown = nothing) {
    return html`<div class="title-bar">
      ${iconButton("back", "back", this.services.text.back, back, "on-night")}
      <h2 class="two-lines">${title}</h2>
      ${tools}
    </div>`;
  }
}

/** What lies behind a `.page`. */
export const backdrop = html`<div class="backdrop">${rhumbs([82, 24], [14, 78])}</div>`;

export const screenStyles = [theme, controlStyles, unsafeCSS(styles)];
