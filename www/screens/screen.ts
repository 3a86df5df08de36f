import { css, html, LitElement, nothing, type PropertyDeclarations } from "lit";
import type { App } from "../element/app.ts";
import { theme } from "../theme.ts";
import { controlStyles, iconButton } from "./controls.ts";

/** The app changes in place, so a screen draws again whenever the element does. */
export const alwaysChanged = { attribute: false, hasChanged: () => true };

export class Screen extends LitElement {
  static override properties: PropertyDeclarations = { app: alwaysChanged };
  declare app: App;

  protected titleBar(title: string, back: () => void, tools: unknown = nothing) {
    return html`<div class="title-bar">
      ${iconButton("back", "back", this.app.text.back, back, "on-night")}
      <h2>${title}</h2>
      ${tools}
    </div>`;
  }
}

const layout = css`
  :host { display: block; container: screen / size; }
  p { margin: 0; }
  ul, ol { margin: 0; padding: 0; list-style: none; }

  /* Rhumb lines fan out from two wind roses, as on a portolan chart. */
  .page {
    --rhumbs: #f5ebd310 0 0.16deg, transparent 0.3deg 11.1deg, #f5ebd310 11.25deg;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 12px;
    height: 100%;
    padding: 12px max(14px, (100cqw - 1360px) / 2);
    overflow: hidden auto;
    background:
      repeating-conic-gradient(at 88% 6%, var(--rhumbs)),
      repeating-conic-gradient(at 6% 92%, var(--rhumbs)),
      radial-gradient(at 50% 30%, color-mix(in srgb, var(--night) 72%, var(--sea)), var(--night) 80%);
    background-color: var(--night);
  }
  .title-bar { display: flex; flex: none; align-items: center; gap: 12px; color: var(--on-night); }
  .title-bar h2 { flex: 1; min-width: 0; font-size: clamp(20px, 3.4cqw, 30px); }
  .panel { padding: 16px; }
  .clipped { min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  hexshore-map { display: block; width: 100%; height: 100%; }
  .map { position: relative; display: block; overflow: hidden; background: var(--sea); }
  .map hexshore-map { position: absolute; inset: 0; }
`;

export const screenStyles = [theme, controlStyles, layout];
