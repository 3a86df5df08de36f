import { html, nothing, unsafeCSS } from "lit";
import type { Words } from "../../text/words.ts";
import styles from "./parts.css?inline";
import { markNames } from "./wording.ts";

/** The words beside it say the place too. */
export const placeBadge = (place: number) =>
  html`<span class="place ${place === 1 ? "first" : ""}" aria-hidden="true">${place}</span>`;

export const markTags = (marks: string[], words: Words) =>
  marks.length > 0
    ? html`<span class="marks">${markNames(marks, words).map((name) => html`<span>${name}</span> `)}</span>`
    : nothing;

export const resultStyles = unsafeCSS(styles);
