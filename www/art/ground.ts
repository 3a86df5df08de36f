/** The lie of a tile's land. It is drawn for the way that its hex is turned, so the light stays in the upper left. */

import { ground, type Land, relief } from "./palette.ts";
import { copy, type Drawing, hexPath, layers, line, tone, toward, xy } from "./picture.ts";

/** Short of the hex, which leaves a sandy track for roads. */
const RADIUS = 91;
const ORIGIN = { x: 0, y: 0 };
const SIN_60 = Math.sqrt(3) / 2;

/** A line across the tile, as its height at each x. */
type Contour = (x: number) => number;

const TOP: Contour = () => -RADIUS;
const BOTTOM: Contour = () => RADIUS;

/** Path data for the part of the tile between two contours. */
function strip(upper: Contour, lower: Contour, turned: boolean): string {
  const halfHeight = (x: number) =>
    turned ? Math.min(RADIUS, 2 * (RADIUS - Math.abs(x))) * SIN_60 : RADIUS - Math.abs(x) / (2 * SIN_60);
  const xs = Array.from({ length: 21 }, (_, i) => (i / 10 - 1) * RADIUS * (turned ? 1 : SIN_60));
  const along = (contour: Contour) =>
    xs.map((x) => xy({ x, y: Math.max(-halfHeight(x), Math.min(halfHeight(x), contour(x))) }));
  return `M${[...along(upper), ...along(lower).reverse()].join(" ")}z`;
}

/** Path data for a sunburst that reaches the tile's edge. */
function rays(turned: boolean): string {
  const onEdge = (degrees: number) =>
    xy(
      toward(
        ORIGIN,
        degrees + (turned ? 30 : 0),
        (RADIUS * SIN_60) / Math.cos((((degrees % 60) - 30) * Math.PI) / 180),
      ),
    );
  return Array.from({ length: 12 }, (_, i) => `M0 0L${onEdge(i * 30)} ${onEdge(i * 30 + 15)}z`).join("");
}

/** Path data for the lit and the shaded land. */
function slopes(land: Land, variant: number, turned: boolean): [lit: string, shaded: string] {
  const lean = variant === 1 ? -1 : 1;
  const wave =
    (y: number, height: number, slope = 0, phase = 0): Contour =>
    (x) =>
      y + lean * slope * x + height * Math.sin(x / 32 + variant * 2 + phase);
  const stripes = (heights: number[], width: number, height: number, slope: number) =>
    heights.map((y) => strip(wave(y, height, slope), wave(y + width, height, slope), turned)).join("");
  const [far, near] = [strip(TOP, wave(-36, 7, -0.1), turned), strip(wave(40, 8, 0.12, 2.5), BOTTOM, turned)];
  if (land === "gold") return [rays(turned), ""];
  if (land === "fields") return [far, stripes([-8, 8, 24, 40, 56, 72], 7, 4, 0.2)];
  if (land === "hills") return [far + stripes([17, 43], 5, 5, -0.08), stripes([22, 48, 70], 13, 5, -0.08)];
  return [far, near];
}

export const groundDrawing = (land: Land, variant = 0, turned = false): Drawing =>
  copy(`${land} ground ${variant} ${turned}`, () => {
    const turn = turned ? 30 : 0;
    const [lit, shaded] = slopes(land, variant, turned);
    const { light, shade, edge } = relief[land];
    const outline = hexPath(ORIGIN, RADIUS, turn);
    const bevel = [240, 300, 0, 60].map((degrees) => xy(toward(ORIGIN, degrees - turn, RADIUS - 3.5)));
    return layers(
      tone(ground[land], outline),
      tone(light, lit),
      tone(shade, shaded),
      line("#ffffff59", 3, `M${bevel.join(" ")}`),
      line(edge, 3.5, outline),
    );
  });
