/**
 * The farthest of the board's three depths: what stands on a tile's ground. It stays upright when the board turns,
 * and so keeps within the circle that fits the hex either way.
 */
import { svg } from "lit";
import * as m from "./motifs.ts";
import type { Land } from "./palette.ts";
import { copy, type Drawing, figures, layers } from "./picture.ts";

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

const sceneries: Record<Land, Scenery> = {
  forest: {
    emblem: (v) =>
      layers(
        m.farPine([-20, -38, 0.78], [21, -39, 0.76], [-50, -18, 0.66], [51, -18, 0.66]),
        (v === 1 ? m.oak : m.pine)([-35, -8, 0.98], [35, -8, 0.98]),
        m.pine([v * 2 - 2, -18, 1.25]),
      ),
    detail: layers(
      m.pine([-59, 20, 0.8], [46, 50, 0.78], [-12, 76, 0.46]),
      m.oak([59, 18, 0.8], [-45, 50, 0.8], [16, 72, 0.46]),
    ),
    centerpiece: layers(m.oak([-17, 40]), m.pine([15, 46, 1.05])),
  },
  pasture: {
    emblem: (v) => m.lamb([v === 1 ? 20 : -14, -26, 1.6], [v === 1 ? -34 : 40, -16, 0.95]),
    detail: layers(
      m.grass([-62, 2], [60, 8], [50, 42], [-20, 68], [18, 70], [-40, 54]),
      m.flowers([56, 22], [-2, 62], [-56, -22]),
      m.lamb([-52, 36, 0.75]),
    ),
    centerpiece: m.lamb([6, 42, 1.5]),
  },
  fields: {
    emblem: (v) =>
      m.wheat([-38, -10, 1.25], [-19, -17, 1.45], [0, -19 - v, 1.6], [19, -17, 1.45], [38, -10, 1.25]),
    detail: layers(m.wheat([-63, 22, 0.9], [-49, 40, 0.95]), m.haystack([55, 24, 0.95], [42, 48, 0.7])),
    centerpiece: m.wheat([-19, 48, 1.4], [0, 52, 1.6], [19, 48, 1.4]),
  },
  hills: {
    emblem: (v) =>
      layers(m.clayHill([v === 1 ? 12 : -14, -25, 1.12]), m.bricks([v === 1 ? -29 : 29, -16, 1.3])),
    detail: layers(m.clayHill([-54, 14, 0.46]), m.bricks([53, 30, 0.75], [-44, 46, 0.6])),
    centerpiece: m.clayHill([0, 44, 1.05]),
  },
  mountains: {
    emblem: (v) =>
      layers(
        m.peak([-39, -8, v === 1 ? 0.7 : 0.56], [39, -8, v === 1 ? 0.56 : 0.7]),
        m.peak([v * 3 - 3, -10, 1.05]),
      ),
    detail: m.rocks([-56, 26, 1.05], [52, 34], [-34, 56, 0.6], [22, 66, 0.55]),
    centerpiece: m.peak([0, 54, 0.88]),
  },
  gold: {
    emblem: (v) =>
      layers(
        m.goldCrag([v * 3 - 17, -16, 0.88]),
        m.nuggets([25, -16, 1.6]),
        m.glint([36, -54, 1.1], [-46, -40, 0.9]),
      ),
    detail: layers(m.nuggets([-55, 26, 0.95], [50, 42, 0.8]), m.glint([60, 6], [-36, 52, 0.8], [8, 68, 0.8])),
    centerpiece: m.nuggets([0, 44, 1.7]),
  },
  desert: {
    emblem: (v) => layers(m.dune([-8, -26, 1.05]), m.cactus([v === 1 ? -36 : 36, -10, 1.05])),
    detail: m.ripples([-54, 6], [52, 14], [0, 62]),
    centerpiece: m.dune([0, 36, 1.2]),
  },
};

export const fogMark = (variant: number): Drawing =>
  layers(
    m.cloud([[-26, 24, -8][variant] ?? 0, [-26, -28, -40][variant] ?? 0, 1.2]),
    m.cloud([[22, -22, 28][variant] ?? 0, [56, 54, 50][variant] ?? 0, 1.05]),
    figures("?", 60, 22, "#b3a384"),
  );

export const sceneryDrawing = (land: Land, variant = 0, numbered = false): Drawing =>
  copy(`${land} scenery ${variant} ${numbered}`, () => {
    const { emblem, detail, centerpiece } = sceneries[land];
    return svg`${emblem(variant)}<g class="detail">${detail}</g>${numbered ? null : centerpiece}`;
  });
