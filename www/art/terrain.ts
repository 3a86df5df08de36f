/**
 * The farthest of the board's three depths. A tile is its ground, which turns with the board, and its scenery,
 * which stays upright and so keeps within the circle that fits the hex either way.
 */
import { svg } from "lit";
import type { Terrain } from "../engine/index.ts";
import * as m from "./motifs.ts";
import { ground } from "./palette.ts";
import { copy, type Drawing, figures, layers, line, put, smoothLoop, tone, toward } from "./picture.ts";

/** Where the number token stands. */
export const TOKEN_Y = 20;
export const VARIANTS = 3;

type Scenery = {
  /** Above the number, at every size, so that no terrain is told by its colour alone. */
  emblem(variant: number): Drawing;
  /** Beside the number. A small board leaves it out. */
  detail: Drawing;
  /** In place of the number, on a tile that has none. */
  centerpiece: Drawing;
};

const sceneries: Partial<Record<Terrain, Scenery>> = {
  forest: {
    emblem: (v) =>
      layers((v === 1 ? m.oak : m.pine)([-33, -14, 0.92], [33, -14, 0.92]), m.pine([v * 2 - 2, -22, 1.15])),
    detail: layers(m.pine([-57, 24, 0.78]), m.oak([56, 24, 0.78])),
    centerpiece: layers(m.oak([-17, 46]), m.pine([17, 52, 1.05])),
  },
  pasture: {
    emblem: (v) => m.lamb([v === 1 ? 20 : -14, -26, 1.6], [v === 1 ? -32 : 38, -18, 0.95]),
    detail: m.grass([-60, 2], [58, 10], [-50, 36], [50, 42], [-20, 68], [18, 70]),
    centerpiece: m.lamb([2, 42, 1.5]),
  },
  fields: {
    emblem: (v) =>
      m.wheat([-38, -12, 1.3], [-19, -20, 1.55], [0, -23 - v, 1.7], [19, -20, 1.55], [38, -12, 1.3]),
    detail: m.wheat([-62, 22, 0.95], [-48, 38, 0.95], [48, 38, 0.95], [62, 22, 0.95]),
    centerpiece: m.wheat([-19, 48, 1.4], [0, 52, 1.6], [19, 48, 1.4]),
  },
  hills: {
    emblem: (v) =>
      layers(m.clayHill([v === 1 ? 14 : -14, -26, 1.05]), m.bricks([v === 1 ? -27 : 27, -18, 1.3])),
    detail: m.bricks([-54, 28, 0.72], [54, 28, 0.72]),
    centerpiece: m.clayHill([0, 44, 1.05]),
  },
  mountains: {
    emblem: (v) => layers(m.peak([v === 1 ? -32 : 32, -14, 0.62]), m.peak([v === 1 ? 10 : -10, -16, 0.92])),
    detail: m.rocks([-55, 26], [53, 30, 0.85]),
    centerpiece: m.peak([0, 54, 0.88]),
  },
  gold: {
    emblem: (v) => layers(m.goldCrag([v * 3 - 14, -18, 0.88]), m.nuggets([28, -18, 1.35])),
    detail: layers(m.nuggets([-54, 28, 0.85]), m.glint([56, 22], [-50, -28, 0.8], [34, -52, 0.8])),
    centerpiece: m.nuggets([0, 44, 1.7]),
  },
  desert: {
    emblem: (v) => layers(m.dune([-8, -26, 1.05]), m.cactus([v === 1 ? -36 : 36, -10, 1.05])),
    detail: m.ripples([-54, 6], [52, 14], [0, 62]),
    centerpiece: m.dune([0, 36, 1.2]),
  },
};

/** The edge of the ground, drawn freehand. It stops short of the hex, which leaves a sandy track for roads. */
const verge = (variant: number): string =>
  smoothLoop(
    Array.from({ length: 24 }, (_, i) =>
      toward(
        { x: 0, y: 0 },
        Math.floor(i / 4) * 60 + ([0, 9, 30, 51][i % 4] ?? 0),
        ([94, 87.5, 81.5, 87.5][i % 4] ?? 0) + 1.2 * Math.sin(i * i * 1.7 + variant * 2),
      ),
    ),
  );

export const groundDrawing = (terrain: Terrain, variant = 0): Drawing =>
  copy(`${terrain} ground ${variant}`, () => {
    const edge = verge(variant);
    return layers(tone(ground[terrain], edge), line("#5b442230", 2, edge));
  });

export const fogMark = (variant: number): Drawing =>
  layers(
    m.cloud([[-26, 24, -8][variant] ?? 0, [-26, -28, -40][variant] ?? 0, 1.2]),
    m.cloud([[22, -22, 28][variant] ?? 0, [56, 54, 50][variant] ?? 0, 1.05]),
    figures("?", 60, 22, "#b3a384"),
  );

function drawScenery(terrain: Terrain, variant: number, numbered: boolean): Drawing {
  const scenery = sceneries[terrain];
  if (!scenery) return terrain === "fog" ? fogMark(variant) : put(m.waves([-14, -16], [14, 20]), 0, 0, 1.8);
  return svg`<g class="detail">${scenery.detail}</g>${scenery.emblem(variant)}${numbered ? null : scenery.centerpiece}`;
}

export const sceneryDrawing = (terrain: Terrain, variant = 0, numbered = false): Drawing =>
  copy(`${terrain} scenery ${variant} ${numbered}`, () => drawScenery(terrain, variant, numbered));

/** Tells a gold field from bare rock where something else takes the place of its crags. */
export const goldSeam = m.glint([0, 0, 1.3], [-58, -8], [58, 8], [8, -62], [-8, 62]);
