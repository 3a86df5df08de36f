import { nothing } from "lit";
import { chipPile, countDisc } from "../../art/markers.ts";
import { playerPaint } from "../../art/palette.ts";
import type { Drawing } from "../../art/picture.ts";
import { layers, put } from "../../art/picture.ts";
import { mark, shield } from "../../art/pieces.ts";
import type { Feature, Label } from "../../board/feature.ts";
import { keyOf, pointOf, touching } from "../../board/geometry.ts";
import { stand } from "../../board/map-layer.ts";
import { colorOf } from "../../board/scene.ts";
import type { FortressView } from "../../engine/index.ts";
import type { BoardSource } from "../mechanic.ts";
import { beachheadDrawing, fortressDrawing } from "./art.ts";

const SUNK = "#d22f27";

const hasLanded = ({ beachhead }: FortressView, { pieces }: BoardSource): boolean =>
  pieces.some((piece) => keyOf(piece.at) === keyOf(beachhead));

function drawFortress(fortress: FortressView, source: BoardSource): Drawing {
  const { seat, at, beachhead, chips } = fortress;
  const color = colorOf(source, seat);
  const paint = playerPaint[color].main;
  const { x, y } = pointOf(at);
  // Straight below a number, its towers would hide it. Any lower, and it could leave the board.
  const isBelow = touching(source.board.hexes, at).some((hex) => hex.number && pointOf(hex.at).y < y - 90);
  const keep = layers(
    put(chipPile(chips), 0, 10, 1.12),
    put(layers(fortressDrawing(paint), mark(color, 7, -48, 0.55)), 0, -6),
    // The pennant alone is too small to tell whose it is.
    put(shield(color), -36, 18, 0.95),
  );
  return layers(
    hasLanded(fortress, source)
      ? nothing
      : stand(layers(beachheadDrawing(paint), mark(color, 12, -29, 0.7)), pointOf(beachhead)),
    chips > 0
      ? stand(layers(keep, put(countDisc(chips), 36, 26)), { x, y: isBelow ? y + 10 : y }, 0.88)
      : nothing,
  );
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
  above: () => layers(fortresses.map((fortress) => drawFortress(fortress, source))),
  labels: fortresses.flatMap((fortress) => labelsOf(fortress, source)),
  animate(event, effects) {
    if (event.type === "fortress-attacked") for (const at of event.sunk) effects.ripple(at, SUNK);
  },
});
