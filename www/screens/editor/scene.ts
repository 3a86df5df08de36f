import type { Scene } from "../../board/scene.ts";
import { cellAt } from "../../draft/cells.ts";
import { samePlace } from "../../draft/places.ts";
import type { Sketch } from "../../draft/sketch.ts";
import { paperOf } from "../../draft/sketch.ts";
import type { Survey } from "../../engine/index.ts";
import { colors } from "../../engine/players.ts";
import { editorHooks, sceneOf } from "../../mechanics/index.ts";

/** A sketch as the board draws it. */
export function sceneOfSketch(sketch: Sketch, { robber, pirate }: Survey): Scene {
  const { harbors, mechanics: specs } = sketch.scenario;
  const pieces = editorHooks.flatMap((editor) => editor.pieces?.(specs) ?? []);
  return sceneOf({
    board: {
      hexes: paperOf(sketch).map((at) => cellAt(sketch, at)),
      harbors: harbors.map(({ side, kind }) => ({ at: side, kind })),
      robber,
      pirate,
    },
    // The board holds one piece to a place.
    pieces: pieces.filter(({ at }, index) => pieces.findIndex((other) => samePlace(other.at, at)) === index),
    players: colors.map((color) => ({ color })),
    mechanics: Object.assign({}, ...editorHooks.map((editor) => editor.preview?.(specs))),
  });
}
