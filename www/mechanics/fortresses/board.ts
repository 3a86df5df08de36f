import { nothing } from "lit";
import { chip, chipCount } from "../../art/markers.ts";
import { cream, playerPaint } from "../../art/palette.ts";
import type { Drawing } from "../../art/picture.ts";
import { layers, oval, put, tone } from "../../art/picture.ts";
import { mark, pieceDrawing } from "../../art/pieces.ts";
import type { Effects, Feature, Label, Pose } from "../../board/feature.ts";
import { keyOf, type Point, touching } from "../../board/geometry.ts";
import type { Layout } from "../../board/layout.ts";
import { stand } from "../../board/map-layer.ts";
import { colorOf } from "../../board/scene.ts";
import type { Color, FortressView, GameEvent } from "../../engine/index.ts";
import type { BoardSource } from "../mechanic.ts";
import { beachheadDrawing, fortressDrawing } from "./art.ts";

const hasLanded = ({ beachhead }: FortressView, { pieces }: BoardSource): boolean =>
  pieces.some((piece) => keyOf(piece.at) === keyOf(beachhead));

/** The keep wears a band of its taker's colour, because the pennant alone is too small to tell whose it is. */
const keep = (color: Color): Drawing =>
  put(
    layers(
      fortressDrawing(playerPaint[color].main),
      tone(playerPaint[color].main, "M-35 26l1-20h68l1 20z"),
      mark(color, -18, 16, 0.8),
    ),
    0,
    0,
    0.88,
  );

/** Straight below a number, its towers would hide it. Any lower, and it could leave the board. */
function keepPoint(at: string, source: BoardSource, layout: Layout): Point {
  const { x, y } = layout.pointOf(at);
  const isBelow = touching(source.board.hexes, at).some(
    (hex) => hex.number && layout.pointOf(hex.at).y < y - 80,
  );
  return { x, y: isBelow ? y + 10 : y };
}

function drawFortress(fortress: FortressView, source: BoardSource, layout: Layout): Drawing {
  const { seat, at, beachhead, chips } = fortress;
  const color = colorOf(source, seat);
  return layers(
    hasLanded(fortress, source)
      ? nothing
      : stand(
          layers(beachheadDrawing(playerPaint[color].main), mark(color, 12, -29, 0.7)),
          layout.pointOf(beachhead),
          0.85,
        ),
    chips > 0
      ? stand(layers(keep(color), put(chipCount(chips), 26, 18)), keepPoint(at, source, layout))
      : nothing,
  );
}

const SINKING: Pose[] = [{}, { at: 0.3, degrees: -14 }, { opacity: 0, y: 26, degrees: -55, scale: 0.7 }];
const KNOCKED_OFF: Pose[] = [
  { scale: 0.5, x: 26, y: 18 },
  { at: 0.4, x: 48, y: -60, degrees: 90 },
  { opacity: 0, x: 76, y: 20, degrees: 220, scale: 0.7 },
];
const FALLING: Pose[] = [
  { scale: 1.2 },
  ...[-5, 5, -6, 6].map((degrees, i) => ({ at: 0.1 * (i + 1), degrees, scale: 1.5 })),
  { opacity: 0, y: 40, degrees: 32, scale: 0.8 },
];
const DUST: Pose[] = [
  { opacity: 0, scale: 0.4 },
  { at: 0.3, opacity: 0.9 },
  { opacity: 0, scale: 1.7, y: -14 },
];
const dust = tone(cream, [-44, -20, 6, 30, 48].map((x, i) => oval(x, 22 - (i % 2) * 12, 20)).join(""));

/** Lost ships go down, a won attack knocks a chip off, and the last one brings the walls down. */
function stage(event: GameEvent, effects: Effects, fortresses: FortressView[], source: BoardSource): void {
  if (event.type !== "fortress-attacked" && event.type !== "fortress-captured") return;
  const fortress = fortresses.find(({ seat }) => seat === event.seat);
  if (!fortress) return;
  const [color, point] = [colorOf(source, event.seat), keepPoint(fortress.at, source, effects.layout)];
  if (event.type === "fortress-captured") {
    void effects.play(keep(color), point, FALLING, 1500);
    void effects.play(dust, point, DUST, 1100, 600);
    effects.burst(point, event.seat, 1000);
    return;
  }
  if (event.outcome === "won") void effects.play(chip, point, KNOCKED_OFF, 900);
  for (const at of event.sunk)
    void effects.play(put(pieceDrawing("ship", color), 0, 0, 0.74), effects.layout.berth(at), SINKING, 1300);
}

function labelsOf({ seat, at, beachhead, chips }: FortressView, { players }: BoardSource): Label[] {
  const owner = players[seat];
  const landing: Label = { at: beachhead, owner, name: ({ mechanics }) => mechanics.fortresses.beachhead };
  const keep: Label = {
    at,
    owner,
    name: ({ mechanics, terms }) =>
      `${mechanics.fortresses.fortress}${terms.comma}${terms.marker.chip} ${chips}`,
  };
  return chips > 0 ? [landing, keep] : [landing];
}

export const board = (fortresses: FortressView[], source: BoardSource): Feature => ({
  key: [fortresses, fortresses.map((fortress) => hasLanded(fortress, source))],
  above: (layout) => layers(fortresses.map((fortress) => drawFortress(fortress, source, layout))),
  labels: fortresses.flatMap((fortress) => labelsOf(fortress, source)),
  animate: (event, effects) => stage(event, effects, fortresses, source),
});
