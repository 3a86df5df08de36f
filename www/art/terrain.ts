/** A landscape for each terrain, in a few variants. The number token stands at `TOKEN_Y`. */
import { svg } from "lit";
import type { Terrain } from "../engine/index.ts";
import * as m from "./motifs.ts";
import { ground, sand } from "./palette.ts";
import { copy, type Drawing, figures, layers, line, put, smoothLoop, tone } from "./picture.ts";
import { sheep } from "./resources.ts";

export const TOKEN_Y = 22;
export const VARIANTS = 3;

/** A tile stops short of its hex, which leaves a sandy track for roads. */
const RADIUS = 94;
const HALF = 81.4;
const outline = `M0-${RADIUS}L${HALF}-47v94L0 ${RADIUS}L-${HALF} 47v-94z`;

const halfWidthAt = (y: number) => Math.min(HALF, ((RADIUS - Math.abs(y)) * HALF) / 47);

const brow = (left: number, right: number) =>
  `M${-halfWidthAt(left)} ${left}C-20 ${left - 16} 20 ${right + 12} ${halfWidthAt(right)} ${right}`;

/** The tile below a rolling line from one edge to the other. */
function slope(fill: string, left: number, right: number): Drawing {
  const rim = (y: number, side: number) =>
    [-47, 47].filter((at) => at > y).map((at) => `L${side * HALF} ${at}`);
  return tone(
    fill,
    `${brow(left, right)}${rim(right, 1).join("")}L0 ${RADIUS}${rim(left, -1).reverse().join("")}z`,
  );
}

/** Spots along a row, a little out of line, as far as the tile reaches. */
function row(y: number, gap: number, variant: number, scale = 1): m.Spot[] {
  const reach = Math.min(halfWidthAt(y), halfWidthAt(y - 26 * scale)) - 9;
  const count = Math.floor((2 * reach) / gap) + 1;
  return Array.from({ length: count }, (_, i) => {
    const wobble = Math.sin(i * 2.4 + y + variant * 5);
    return [
      Math.round((i - (count - 1) / 2) * gap + wobble),
      Math.round(y + wobble * 3),
      scale + wobble * 0.07,
    ];
  });
}

const grazing = (x: number, y: number, scale: number, facing = 1) =>
  svg`<g transform="translate(${x} ${y})scale(${scale * facing} ${scale})" stroke-width="4">
    ${tone("#1c140a30", "M-34 34c0-13 80-13 80 0s-80 13-80 0z")}${sheep}</g>`;

/** What stands on a tile, from back to front. */
type Landscape = (variant: number) => unknown[];

const forest: Landscape = (v) => [
  (v === 1 ? m.oak : m.pine)([0, -50, 0.9]),
  m.pine([-27, -37, 0.92], [28, -38, 0.88]),
  (v === 2 ? m.pine : m.oak)([-55, -17, 0.92], [54, -18, 0.92]),
  m.pine([-4, -12, 1]),
  (v === 0 ? m.pine : m.oak)([-32, 2, 0.95]),
  m.pine([29, 0, 1.05]),
  m.pine([-62, 19, 0.95], [62, 17, 0.95]),
  (v === 0 ? m.oak : m.pine)([-48, 48, 0.95]),
  (v === 2 ? m.oak : m.pine)([50, 48, 0.95]),
  m.pine([-24, 70, 0.72], [25, 70, 0.72]),
  m.oak([0, 82, 0.62]),
];

const pasture: Landscape = (v) => [
  m.grass([-62, -8], [8, -70], [62, 0], [-30, 64], [22, 68], [-66, 42], [-12, -12], [0, 80]),
  m.flowers([-22, -66], [62, 38], [-8, 66], [-68, -28], [40, -8]),
  [m.fence([22, -56, 0.9]), m.oak([12, -52, 0.85]), m.fence([-18, -58, 0.9])][v],
  v === 1 ? grazing(-30, -36, 0.5) : grazing(-32, -33, 0.52, -1),
  grazing(36, -28, v === 2 ? 0.4 : 0.48, v === 1 ? -1 : 1),
  v === 0 ? m.fence([-57, 26, 0.85]) : grazing(-56, 22, 0.38, -1),
  v === 2 ? m.oak([57, 34, 0.9]) : grazing(56, 24, 0.38),
];

const fields: Landscape = (v) => [
  [m.windmill([0, -40, 1]), m.haystack([-16, -50, 0.9], [17, -46, 1]), m.scarecrow([0, -36, 1.05])][v],
  m.wheat(...row(-14, 15, v, 1.1).filter(([x]) => v === 1 || Math.abs(x) > 14)),
  m.wheat(...row(20, 15, v, 1.1)),
  m.wheat(...row(51, 15, v, 1.05)),
  m.wheat(...row(76, 13, v, 0.7)),
];

const hills: Landscape = (v) => [
  m.clayHill([v === 1 ? -6 : 4, -44, 0.95]),
  m.clayHill([v === 1 ? 36 : -36, -16, 1.05]),
  m.clayHill([v === 1 ? -44 : 46, -12, 0.8]),
  m.kiln([[28, -26, 20][v] ?? 0, -6, 1.1]),
  m.bricks([-55, 34, 1.1], [55, 38, v === 2 ? 0.85 : 1.1]),
  line("#a9532e", 1.6, "M-28 64q14 6 26 4M-72 6q10 4 20 1M56 6q8 2 16-2"),
  v === 2 ? m.bricks([0, 78, 0.7]) : m.grass([14, 72], [-38, 54]),
];

const mountains: Landscape = (v) => [
  m.peak([[0, -8, 8][v] ?? 0, -18, 1.14]),
  m.peak([-42, 4, v === 1 ? 0.78 : 0.9], [43, 6, v === 2 ? 0.78 : 0.88]),
  m.peak([-51, 42, 0.62], [52, 44, 0.6]),
  m.rocks([-18, 70, 0.9], [17, 72, 0.7]),
];

const gold: Landscape = (v) => [
  m.goldCrag([v * 4 - 4, -18, 1.12]),
  m.goldCrag([-44, 4, 0.84], [44, 6, 0.84]),
  m.mine([v * 4 - 4, -14, 0.9]),
  m.nuggets([-54, 40, 1.15], [54, 42, 1.05], [0, 77, 0.95]),
  m.glint([-36, -52], [38, -48, 0.8], [-66, 16, 0.7], [68, 20], [26, 64, 0.7], [-26, 62, 0.6]),
];

const desert: Landscape = (v) => [
  m.dune([4, -48, 0.95]),
  m.dune([-30, -22, 1.05]),
  m.dune([32, 2, 1.05]),
  m.dune([-16, 48, 1.1]),
  m.ripples([-54, 8], [44, 44], [4, 68], [48, -34, 0.8]),
  m.cactus([[-40, 42, -8][v] ?? 0, [22, 36, 18][v] ?? 0]),
];

const landscapes: Partial<Record<Terrain, Landscape>> = {
  forest,
  pasture,
  fields,
  hills,
  mountains,
  gold,
  desert,
};

/** The tones in which the ground rolls toward the viewer. */
const slopes: Partial<Record<Terrain, string[]>> = {
  forest: ["#43803f", "#4f9147", "#62a251"],
  pasture: ["#bcdb78", "#9bc456", "#b0d369"],
  fields: ["#e2aa35", "#efc550", "#dca22f"],
  hills: ["#cf7a48", "#dd935c", "#e6a670"],
  mountains: ["#939ca7", "#87909c", "#a6aeb2"],
  gold: ["#4d4147", "#463b41", "#64565a"],
  desert: ["#e8c884", "#e2bf78", "#eed495"],
};

/** The edge of the ground, drawn freehand. */
function verge(variant: number): string {
  const points = Array.from({ length: 24 }, (_, i) => {
    const angle = ((Math.floor(i / 4) * 60 + ([0, 9, 30, 51][i % 4] ?? 0)) * Math.PI) / 180;
    const radius = ([92, 86, 80, 86][i % 4] ?? 0) + 1.5 * Math.sin(i * i * 1.7 + variant * 2);
    return [Math.sin(angle) * radius, -Math.cos(angle) * radius];
  });
  return smoothLoop(points.map(([x = 0, y = 0]) => ({ x, y })));
}

/** What stands in place of the number, on a tile that has none. */
const centerpieces: Partial<Record<Terrain, Drawing>> = {
  forest: layers(m.oak([-16, 36]), m.pine([14, 48, 1.05])),
  pasture: grazing(0, 30, 0.55),
  hills: m.clayHill([0, 46, 0.8]),
  mountains: m.peak([0, 52, 0.85]),
  gold: m.goldCrag([0, 50, 0.75]),
};

export const centerpiece = (terrain: Terrain): Drawing | undefined => centerpieces[terrain];

export const fogMark = (variant: number): Drawing =>
  layers(
    m.cloud([[-30, 28, -8][variant] ?? 0, [-26, -28, -44][variant] ?? 0, 1.25]),
    m.cloud([[28, -30, 34][variant] ?? 0, [56, 52, 46][variant] ?? 0, 1.1]),
    figures("?", 64, 24, "#9c8963"),
  );

/** Tells a gold field from bare rock where huts take the place of its crags. */
export const goldSeam = layers(
  line("#ffd23c", 3, "M-74 2l22-5 18 6 24-6 22 5 20-4 18 5 22-5"),
  m.glint([-62, -16, 0.8], [2, 2]),
);

/** The ground alone, for a tile that something else will stand on. */
export function groundDrawing(terrain: Terrain, variant: number): Drawing {
  const edge = verge(variant);
  return layers(
    tone(ground[terrain], outline),
    slopes[terrain]?.map((fill, i) => slope(fill, i * 40 - 38, i * 40 - 44)),
    line("#2a1a0820", 9, edge),
    svg`<path fill=${sand} fill-rule="evenodd" stroke="none" d=${`M0-99l86.6 49v100L0 99l-86.6-49V-50z${edge}`} />`,
    line("#5b4422b0", 1.6, edge),
  );
}

function draw(terrain: Terrain, variant: number): Drawing {
  const landscape = landscapes[terrain]?.(variant);
  if (!landscape) {
    return layers(
      tone(ground[terrain], outline),
      line("#4a341866", 2, outline),
      terrain === "fog" ? fogMark(variant) : put(m.waves([-14, -16], [14, 20]), 0, 0, 1.8),
    );
  }
  return layers(groundDrawing(terrain, variant), ...landscape.filter(Boolean));
}

export const terrainDrawing = (terrain: Terrain, variant = 0): Drawing =>
  copy(`${terrain} ${variant}`, () => draw(terrain, variant));
