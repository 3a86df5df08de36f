import { html, nothing, unsafeCSS } from "lit";
import { isSameName } from "../../storage/logbook-edits.ts";
import type { App } from "../app.ts";
import { isColorName } from "./names.ts";
import styles from "./picker.css?inline";

/** The remembered people who are not among `seated`, whoever played last first. */
export const absentPeople = (app: App, seated: string[]): string[] =>
  app.hasFixedPlayers
    ? []
    : app.logbook.book.people
        .map(({ name }) => name)
        .filter((name) => !isColorName(name) && !seated.some((other) => isSameName(other, name)));

/** Some names, a tap each. */
export function peoplePicker(
  { words }: App,
  names: string[],
  pick: (name: string, event: Event) => void,
  look = "",
) {
  const chip = (name: string) =>
    html`<button type="button" data-action="pick-person" value=${name} @click=${(event: Event) => pick(name, event)}
      ><bdi class="clipped">${name}</bdi></button>`;
  return names.length > 0
    ? html`<div class="picker ${look}" role="group" aria-label=${words.logbook.people}>${names.map(chip)}</div>`
    : nothing;
}

export const pickerStyles = unsafeCSS(styles);
