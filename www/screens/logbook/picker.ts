import { html, nothing, unsafeCSS } from "lit";
import { isSameName } from "../../records/people.ts";
import type { Needs } from "../services/index.ts";
import { isTyped } from "./names.ts";
import styles from "./picker.css?inline";

/** The remembered people who are not among `seated`, whoever played last first. */
export const absentPeople = (services: Needs<"logbook" | "page">, seated: string[]): string[] =>
  services.page.hasFixedPlayers
    ? []
    : services.logbook.book.people
        .map(({ name }) => name)
        .filter((name) => isTyped(name) && !seated.some((other) => isSameName(other, name)));

/** Some names, a tap each. */
export function peoplePicker(
  { words }: Needs,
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
