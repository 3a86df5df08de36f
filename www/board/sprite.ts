import { html, type TemplateResult } from "lit";
import { type Drawing, inked } from "../art/picture.ts";
import { vars } from "../art/vars.ts";
import type { Point } from "./geometry.ts";
import type { Layout } from "./layout.ts";

/** A sprite is this many board units wide and high, so a translation of 1% moves it by one. It may draw beyond. */
const SIZE = 100;

/**
 * A drawing in an `<svg>` of its own, with its origin on a point of the board. The compositor can move and
 * fade it, whereas moving a part of a layer would paint the layer again in each frame.
 */
export function sprite(drawing: Drawing, { x, y }: Point, { box }: Layout): TemplateResult {
  const place = {
    width: `${(100 * SIZE) / box.width}%`,
    height: `${(100 * SIZE) / box.height}%`,
    transform: `translate(${x - box.x - SIZE / 2}%, ${y - box.y - SIZE / 2}%)`,
  };
  return html`<div class="sprite" aria-hidden="true" ${vars(place)}><svg viewBox="-50 -50 100 100">${inked(drawing)}</svg></div>`;
}
