import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { type IconName, icon } from "../art/index.ts";

/** `action` names the button for tests, whatever the language. */
export const button = (
  action: string,
  picture: IconName | null,
  label: string,
  press: () => unknown,
  look = "",
) =>
  html`<button data-action=${action} class=${look} @click=${press}>${picture ? icon(picture) : nothing}<span>${label}</span></button>`;

export const iconButton = (
  action: string,
  picture: IconName,
  label: string,
  press: () => unknown,
  look = "",
) =>
  html`<button data-action=${action} class="round ${look}" aria-label=${label} title=${label} @click=${press}>${icon(picture)}</button>`;

export type Choice<Value> = {
  name: string;
  legend: string;
  values: readonly Value[];
  chosen: Value;
  label: (value: Value) => unknown;
  choose: (value: Value) => void;
  note?: string;
};

/** One of a few values, as radio buttons drawn side by side. */
export function segments<Value>({ name, legend, values, chosen, label, choose, note }: Choice<Value>) {
  return html`<fieldset class="field">
    <legend>${legend}</legend>
    <div class="segments">
      ${values.map(
        (value) => html`<label>
          <input type="radio" name=${name} value=${String(value)} .checked=${live(value === chosen)}
            @change=${() => choose(value)} />
          <span>${label(value)}</span>
        </label>`,
      )}
    </div>
    ${note ? html`<p class="note">${note}</p>` : nothing}
  </fieldset>`;
}

export const toggle = (name: string, label: string, on: boolean, set: (on: boolean) => void) =>
  html`<label class="toggle">
    <span>${label}</span>
    <input type="checkbox" role="switch" name=${name} .checked=${live(on)} @change=${() => set(!on)} />
  </label>`;

export const controlStyles = css`
  button.on-night { border-color: #f5ebd340; background: #0a1d2466; box-shadow: none; color: var(--on-night); }
  @media (hover: hover) {
    button.on-night:hover { border-color: var(--gold); }
  }
  button.round { flex: none; }
  .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px; }
  .field legend { margin-bottom: 4px; font: 700 17px / 1.15 var(--font-display); }
  .field .note { margin-top: 4px; color: var(--ink-soft); font-size: 14px; }

  .segments { display: flex; gap: 2px; padding: 2px; border-radius: 12px; background: var(--paper-dark); box-shadow: inset 0 1px 3px #3a241055; }
  .segments label { position: relative; display: flex; flex: 1; min-width: 0; }
  .segments input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
  .segments label > span {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 44px;
    padding: 2px 6px;
    border-radius: 10px;
    font-size: 15px;
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  .segments :checked + span { background: var(--accent); box-shadow: 0 1px 3px #0006; color: white; outline: 1px solid transparent; }
  .segments :focus-visible + span { outline: 3px solid var(--ink); box-shadow: 0 0 0 6px var(--gold); }

  .toggle { display: flex; align-items: center; justify-content: space-between; gap: 12px; min-height: 44px; font-weight: 600; cursor: pointer; }
  .toggle input {
    width: 52px;
    height: 30px;
    margin: 0;
    border: 1.5px solid var(--ink-soft);
    border-radius: 15px;
    background: radial-gradient(circle, var(--ink-soft) 9px, transparent 10px) left / 27px no-repeat var(--paper-dark);
    appearance: none;
    cursor: pointer;
  }
  .toggle :checked {
    background: radial-gradient(circle, white 10px, transparent 11px) right / 27px no-repeat var(--accent);
  }
  @media (forced-colors: active) {
    .toggle input { appearance: auto; }
  }
`;
