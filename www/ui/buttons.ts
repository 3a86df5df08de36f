import { html, nothing, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { type IconName, icon } from "../art/index.ts";

export type Content = TemplateResult | string | typeof nothing | Content[];

type ButtonOptions = {
  /** Names the control for scripts and tests, whatever the language, as `data-action`. */
  action: string;
  /** What it acts on, as `value`. */
  value?: string | number;
  press(): unknown;
  look?: string;
  /** For a button whose content does not say it all. */
  label?: string;
  disabled?: boolean;
  pressed?: boolean;
  /** Every tap counts, where on other buttons a double tap is one press. */
  counter?: boolean;
  /** The type of the action that it confirms, as `data-confirm`. */
  confirms?: string;
};

export const button = (
  { action, value, press, look, label, disabled, pressed, counter, confirms }: ButtonOptions,
  content: Content,
) =>
  html`<button type="button" class=${look ?? ""} data-action=${action} value=${ifDefined(value)}
    aria-label=${ifDefined(label)} title=${ifDefined(label)} aria-pressed=${ifDefined(pressed)}
    ?data-counter=${counter} data-confirm=${ifDefined(confirms)} ?disabled=${disabled} @click=${press}>${content}</button>`;

/** A picture above a small word. */
export const toolButton = (options: ButtonOptions, picture: IconName | TemplateResult, word: string) =>
  button({ label: word, ...options, look: `tool ${options.look ?? ""}` }, [
    typeof picture === "string" ? icon(picture) : picture,
    html`<small>${word}</small>`,
  ]);

/** Words, after an icon if there is one. */
export const textButton = (
  action: string,
  picture: IconName | null,
  words: string,
  press: () => unknown,
  look = "",
) => button({ action, press, look }, [picture ? icon(picture) : nothing, html`<span>${words}</span>`]);

export const iconButton = (
  action: string,
  picture: IconName,
  label: string,
  press: () => unknown,
  look = "",
) => button({ action, press, label, look: `round ${look}` }, icon(picture));

/** One of a pair that steps through numbers, moves or maps, as fast as it is tapped. */
export const stepButton = (
  action: string,
  picture: IconName,
  label: string,
  press: () => unknown,
  look = "",
) => button({ action, press, label, counter: true, look: `round ${look}` }, icon(picture));
