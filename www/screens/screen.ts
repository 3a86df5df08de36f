import { css, html, LitElement, nothing, type PropertyDeclarations } from "lit";
import type { App } from "../element/app.ts";
import { theme } from "../theme.ts";
import { controlStyles, iconButton } from "./controls.ts";
import { rhumbs } from "./rhumbs.ts";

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

const layout = css`
  :host { display: block; container: screen / size; }
  p { margin: 0; }
  ul, ol { margin: 0; padding: 0; list-style: none; }

  .rhumbs { position: absolute; inset: 0; width: 100%; height: 100%; pointer-events: none; }
  .backdrop {
    position: absolute;
    inset: 0;
    background: radial-gradient(at 50% 30%, color-mix(in srgb, var(--night) 72%, var(--sea)), var(--night) 80%);
    color: #f5ebd314;
  }
  .page {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 12px;
    height: 100%;
    padding: 12px max(14px, (100cqw - 1360px) / 2);
    overflow: hidden auto;
  }
  .title-bar { display: flex; flex: none; align-items: center; gap: 12px; color: var(--on-night); }
  .title-bar h2 { flex: 1; font-size: clamp(18px, 3.4cqw, 30px); }
  .panel { padding: 16px; }
  .clipped { min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .two-lines { display: -webkit-box; min-width: 0; overflow: hidden; overflow-wrap: anywhere; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
  .map { position: relative; display: block; overflow: hidden; background: radial-gradient(farthest-corner, #3a91a4 45%, #27708a); }
  .map > * { position: absolute; inset: 0; width: 100%; height: 100%; }
`;

export const screenStyles = [theme, controlStyles, layout];
