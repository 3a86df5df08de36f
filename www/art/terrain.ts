/** A scene for each terrain, in a few variants. The number token stands at `TOKEN_Y`. */
import { svg } from "lit";
import type { Terrain } from "../engine.ts";
import * as m from "./motifs.ts";
import { ground } from "./palette.ts";
import { type Drawing, figures, layers, line, put, tone } from "./picture.ts";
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

type Scene = (variant: number) => unknown[];

const forest: Scene = (v) => [
  slope("#43803f", -20, -30),
  slope("#5a9a4c", 40, 30),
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

const pasture: Scene = (v) => [
  slope("#b9d973", -44, -34),
  slope("#9bc456", -2, -14),
  slope("#b0d369", 44, 36),
  m.grass([-62, -8], [8, -70], [62, 0], [-30, 64], [22, 68], [-66, 42], [-12, -12], [0, 80]),
  m.flowers([-22, -66], [62, 38], [-8, 66], [-68, -28], [40, -8]),
  [m.fence([22, -56, 0.9]), m.oak([12, -52, 0.85]), m.fence([-18, -58, 0.9])][v],
  v === 1 ? grazing(-30, -36, 0.5) : grazing(-32, -33, 0.52, -1),
  grazing(36, -28, v === 2 ? 0.4 : 0.48, v === 1 ? -1 : 1),
  v === 0 ? m.fence([-57, 26, 0.85]) : grazing(-56, 22, 0.38, -1),
  v === 2 ? m.oak([57, 34, 0.9]) : grazing(56, 24, 0.38),
];

const fields: Scene = (v) => [
  slope("#f6d76e", -48, -40),
  slope("#e3b03c", -18, -12),
  slope("#f3d063", 14, 20),
  slope("#e3b03c", 46, 50),
  line(
    "#c9942a",
    1.4,
    [-48, -18, 14, 46].map((y) => brow(y, y + (y === -48 ? 8 : y === 46 ? 4 : 6))).join(""),
  ),
  [
    m.windmill([0, -42, 0.95]),
    m.haystack([-15, -52, 0.85], [17, -48, 0.95]),
    m.wheat(...row(-46, 13, v, 0.9)),
  ][v],
  m.wheat(...row(-16, 13, v).filter(([x]) => v !== 0 || Math.abs(x) > 14)),
  m.wheat(...row(16, 13, v), ...row(47, 13, v)),
  m.wheat(...row(72, 13, v, 0.75)),
];

const hills: Scene = (v) => [
  slope("#c46f40", -14, -24),
  slope("#df9560", 42, 34),
  m.clayHill([v === 1 ? -6 : 4, -44, 0.95]),
  m.clayHill([v === 1 ? 36 : -36, -16, 1.05]),
  m.clayHill([v === 1 ? -44 : 46, -12, 0.8]),
  m.kiln([[26, -24, 18][v] ?? 0, -8, 1.05]),
  m.bricks([-55, 34, 1.05], [55, 38, v === 2 ? 0.8 : 1.05]),
  line("#a9532e", 1.6, "M-28 64q14 6 26 4M4 76q10-1 20-8M-72 6q10 4 20 1M56 6q8 2 16-2"),
  v === 2 && m.bricks([0, 78, 0.7]),
];

const mountains: Scene = (v) => [
  slope("#8a939f", -6, -14),
  slope("#a9b0b4", 44, 36),
  m.peak([[0, -8, 8][v] ?? 0, -18, 1.14]),
  m.peak([-42, 4, v === 1 ? 0.78 : 0.9], [43, 6, v === 2 ? 0.78 : 0.88]),
  m.peak([-51, 42, 0.62], [52, 44, 0.6]),
  m.rocks([-18, 70, 0.9], [17, 72, 0.7]),
];

const gold: Scene = (v) => [
  slope("#463b41", -6, -14),
  slope("#64565a", 44, 36),
  m.goldCrag([v * 4 - 4, -18, 1.12]),
  m.goldCrag([-44, 4, 0.84], [44, 6, 0.84]),
  m.mine([v * 4 - 4, -14, 0.9]),
  m.nuggets([-54, 40, 1.15], [54, 42, 1.05], [0, 77, 0.95]),
  m.glint([-36, -52], [38, -48, 0.8], [-66, 16, 0.7], [68, 20], [26, 64, 0.7], [-26, 62, 0.6]),
];

const desert: Scene = (v) => [
  slope("#e4c88a", 0, -12),
  slope("#f0deae", 44, 36),
  m.dune([4, -48, 0.95]),
  m.dune([-30, -22, 1.05]),
  m.dune([32, 2, 1.05]),
  m.dune([-16, 48, 1.1]),
  m.ripples([-54, 8], [44, 44], [4, 68], [48, -34, 0.8]),
  m.cactus([[-40, 42, -8][v] ?? 0, [22, 36, 18][v] ?? 0]),
];

const scenes: Partial<Record<Terrain, Scene>> = { forest, pasture, fields, hills, mountains, gold, desert };

export const fogMark = layers(m.cloud([-28, -26, 0.9], [30, 50, 0.8]), figures("?", 62, 26, "#a89672"));

const drawn = new Map<string, Drawing>();

function draw(terrain: Terrain, variant: number): Drawing {
  const scene = scenes[terrain]?.(variant) ?? [
    terrain === "fog" ? fogMark : put(m.waves([-14, -16], [14, 20]), 0, 0, 1.8),
  ];
  return layers(tone(ground[terrain], outline), ...scene.filter(Boolean), line("#4a341866", 2, outline));
}

export function terrainDrawing(terrain: Terrain, variant = 0): Drawing {
  const key = terrain + variant;
  const drawing = drawn.get(key) ?? draw(terrain, variant);
  drawn.set(key, drawing);
  return drawing;
}
