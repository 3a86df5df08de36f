/** The arrows with which a hint or a lesson points at places. */

import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { cream, ink, pointerPink } from "../art/palette.ts";
import { layers, line, put, tone } from "../art/picture.ts";
import type { Action } from "../engine/index.ts";
import type { Layout } from "./layout.ts";
import { stand } from "./map-layer.ts";
import { isOption, type Option } from "./option.ts";
import { sprite } from "./sprite.ts";

const ARROW = "M0-24-31-62h18v-38h26v38h18z";
const arrow = layers(line(cream, 15, ARROW), line(ink, 8, ARROW), tone(pointerPink, ARROW));

/** As far as an arrow reaches from its place on a small screen. */
const REACH = 140;

/**
 * An arrow at each place. Of a ship's move, the ship is pointed at and its destination only faintly, until the
 * ship is lifted.
 */
export function pointers(
  places: readonly string[],
  choices: readonly (Action | Option)[],
  lifted: string | null,
  layout: Layout,
): TemplateResult {
  const isLater = (at: string) =>
    choices.some(
      (action) =>
        !isOption(action) &&
        action.type === "move-ship" &&
        action.to === at &&
        action.from !== lifted &&
        places.includes(action.from),
    );
  const pointer = (at: string) => {
    const point = layout.pointOf(at);
    const fromBelow = point.y - REACH < layout.box.y;
    const drawing = stand(put(arrow, 0, 0, 1, fromBelow ? 180 : 0), { x: 0, y: 0 });
    return isLater(at)
      ? html`<div class="later">${sprite(drawing, point, layout)}</div>`
      : html`<div data-arrow=${at}>${sprite(drawing, point, layout)}</div>`;
  };
  const shown = [...new Set(places)].filter((at) => at !== lifted);
  return html`<div class="arrows">${repeat(shown, (at) => at, pointer)}</div>`;
}
