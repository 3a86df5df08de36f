import { html, nothing, unsafeCSS } from "lit";
import { live } from "lit/directives/live.js";
import styles from "./controls.css?inline";

export type Choice<Value> = {
  name: string;
  legend: string;
  values: readonly Value[];
  chosen: Value;
  label: (value: Value) => unknown;
  choose: (value: Value) => void;
  /** Values that it refuses are shown, but cannot be chosen. */
  allows?: (value: Value) => boolean;
  note?: string;
};

/** One of a few values, as radio buttons drawn side by side. */
export function segments<Value>({
  name,
  legend,
  values,
  chosen,
  label,
  choose,
  allows,
  note,
}: Choice<Value>) {
  return html`<fieldset class="field">
    <legend>${legend}</legend>
    <div class="segments">
      ${values.map(
        (value) => html`<label>
          <input type="radio" name=${name} value=${String(value)} .checked=${live(value === chosen)}
            ?disabled=${allows?.(value) === false} @change=${() => choose(value)} />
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

export const controlStyles = unsafeCSS(styles);
