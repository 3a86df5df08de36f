/** What the panels are made of. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { describePlace } from "../../../board/describe.ts";
import type { Brush } from "../../../draft/brushes.ts";
import { cellAt } from "../../../draft/cells.ts";
import type { Sketch } from "../../../draft/sketch.ts";
import type { Words } from "../../../text/words.ts";
import { stepButton } from "../../../ui/buttons.ts";
import type { ExpansionChoice } from "../../expansion-switch.ts";
import type { EditorState } from "../state.ts";

export type EditorContext = {
  state: EditorState;
  words: Words;
  expansions: Omit<ExpansionChoice, "obstacle">;
};

/** Every brush on show is in one radio group, so it is one stop for Tab and the arrows walk it. */
export const swatch = ({ state, words }: EditorContext, brush: Brush) =>
  html`<label class="swatch">
    <input type="radio" name="brush" value=${brush.id} .checked=${live(state.brush?.id === brush.id)}
      @change=${() => state.take(brush)} />
    <span>${brush.picture}<span class=${brush.wordless ? "visually-hidden" : "caption"}>${brush.label(words)}</span></span>
  </label>`;

export const palette = (context: EditorContext, legend: string, brushes: readonly Brush[], look = "") =>
  html`<div class="palette ${look}" role="group" aria-label=${legend}>${brushes.map((brush) => swatch(context, brush))}</div>`;

export const section = (heading: string, ...content: unknown[]) =>
  html`<section><h3>${heading}</h3>${content}</section>`;

/** Its controls go two abreast where there is room. */
export const settings = (heading: string, ...controls: unknown[]) =>
  section(heading, html`<div class="pairs">${controls}</div>`);

export const note = (words: string) => html`<p class="note">${words}</p>`;

/** A place by what it touches, since the board shows no names. */
export const placeText = ({ state, words }: EditorContext, at: string): string =>
  describePlace(
    { hexes: state.sketch.cells.map((cell) => cellAt(state.sketch, cell.at)), harbors: [] },
    at,
    words,
  );

export type Count = {
  name: string;
  label: string;
  /** Shown in place of the label. */
  picture?: unknown;
  value: number;
  /** Where the buttons stop. The engine judges whatever a file brings. */
  range: readonly [number, number];
  set(sketch: Sketch, value: number): void;
};

export function stepper({ state, words }: EditorContext, { name, label, picture, value, range, set }: Count) {
  const go = (by: number) => () =>
    state.edit((sketch) => set(sketch, Math.min(Math.max(value + by, range[0]), range[1])));
  return html`<div class="stepper" role="group" aria-label=${label} data-count=${name}>
    <span title=${picture ? label : nothing}>${picture ?? label}</span>
    ${stepButton("less", "minus", words.editor.less, go(-1), value <= range[0] ? "spent" : "")}
    <output>${value}</output>
    ${stepButton("more", "plus", words.editor.more, go(1), value >= range[1] ? "spent" : "")}
  </div>`;
}

export const countOf = <Item>(items: readonly Item[], item: Item): number =>
  items.filter((each) => each === item).length;

export const withCount = <Item>(items: readonly Item[], item: Item, count: number): Item[] => [
  ...items.filter((each) => each !== item),
  ...Array<Item>(count).fill(item),
];
