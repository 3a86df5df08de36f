/** What the table draws attention to. A recent move is in its player's colour, and a hint is a pointer. */

import { html, svg, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { cream, ink, playerPaint, pointerPink } from "../art/palette.ts";
import { type Drawing, layers, line, oval, plate, put, tone } from "../art/picture.ts";
import type { Action, Seat } from "../engine/index.ts";
import { keyOf, kindOf } from "./geometry.ts";
import { stand } from "./map-layer.ts";
import { isShip } from "./pieces.ts";
import { colorOf, type Layout, type Scene } from "./scene.ts";
import { sprite } from "./sprite.ts";

export type RecentMove = { seat: Seat; at: string };

function ring({ seat, at }: RecentMove, scene: Scene, layout: Layout): Drawing {
  const color = colorOf(scene, seat);
  const paint = playerPaint[color];
  const ringed = (d: string, wash: string) =>
    layers(tone(wash, d), line(color === "white" ? `${ink}66` : "#ffffffcc", 11, d), line(paint.main, 7, d));
  if (at !== "frame" && kindOf(at) === "hex") return ringed(layout.outline(at, 84), "none");
  const wash = `color-mix(in srgb, ${paint.light} 60%, transparent)`;
  const kind = scene.pieces.find((piece) => keyOf(piece.at) === keyOf(at))?.kind;
  const { x, y } = kind && isShip(kind) ? layout.berth(at) : layout.pointOf(at);
  if (kind === "road") return put(ringed(plate(96, 46, 23), wash), x, y, 1, layout.slopeOf(at));
  return ringed(oval(x, y - 3, kind && isShip(kind) ? 39 : kind === "settlement" ? 46 : 54), wash);
}

/** Rings that lie under the pieces. */
export const recentRings = (moves: readonly RecentMove[], scene: Scene, layout: Layout): Drawing =>
  layers(
    moves.map(
      (move) =>
        svg`<g data-recent=${move.at} data-color=${colorOf(scene, move.seat)}>${ring(move, scene, layout)}</g>`,
    ),
  );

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
  choices: readonly Action[],
  lifted: string | null,
  layout: Layout,
): TemplateResult {
  const isLater = (at: string) =>
    choices.some(
      (action) =>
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
