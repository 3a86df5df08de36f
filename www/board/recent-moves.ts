/** Rings round the moves that a player may have missed, each in its maker's colour. */

import { svg } from "lit";
import { ink, playerPaint } from "../art/palette.ts";
import { type Drawing, layers, line, oval, plate, put, tone } from "../art/picture.ts";
import type { Seat } from "../engine/index.ts";
import { keyOf, kindOf } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { isShip } from "./pieces.ts";
import { colorOf, type Scene } from "./scene.ts";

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
