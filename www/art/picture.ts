import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Point } from "./motion.ts";
import { ink, sepia } from "./palette.ts";
import { print } from "./print.ts";

/** Shapes about the origin, to be placed inside an `<svg>`. */
export type Drawing = SVGTemplateResult;

/** A named drawing as an element of its own. It is decoration: whoever shows it supplies the words. */
export function picture(name: string, draw: () => Drawing, width = 100, height = width): TemplateResult {
  const framed = () =>
    html`<svg class="art" aria-hidden="true" viewBox="${-width / 2} ${-height / 2} ${width} ${height}">${inked(draw())}</svg>`;
  return html`${print(`picture ${name}`, framed)}`;
}

/** A named drawing that appears many times, or in a part that is rendered often. */
export const copy = (name: string, draw: () => Drawing): Drawing =>
  svg`${print(name, () => svg`<g>${draw()}</g>`)}`;

/** The pen that every drawing inherits. */
export const inked = (drawing: unknown): Drawing =>
  svg`<g stroke=${ink} stroke-width="3" stroke-linejoin="round" stroke-linecap="round">${drawing}</g>`;

/** A lighter pen, for what lies between the terrain and the pieces. */
export const softly = (drawing: unknown): Drawing => svg`<g stroke=${sepia}>${drawing}</g>`;

export const put = (drawing: unknown, x: number, y: number, scale = 1, degrees = 0): Drawing =>
  svg`<g transform="translate(${x} ${y})rotate(${degrees})scale(${scale})">${drawing}</g>`;

/** An outlined shape. */
export const shape = (fill: string, d: string): Drawing => svg`<path fill=${fill} d=${d} />`;

/** A patch of light or shade, with no outline. */
export const tone = (fill: string, d: string): Drawing => svg`<path fill=${fill} stroke="none" d=${d} />`;

export const line = (stroke: string, width: number, d: string): Drawing =>
  svg`<path fill="none" stroke=${stroke} stroke-width=${width} d=${d} />`;

/** A thick line with an outline: a pole, a rope, a road. */
export const rod = (color: string, width: number, d: string): Drawing =>
  layers(line(ink, width + 5, d), line(color, width, d));

/** Drawings from back to front. */
export const layers = (...drawings: unknown[]): Drawing => svg`${drawings}`;

/** Path data for an ellipse. */
export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** Path data for a rounded rectangle about the origin. */
export const plate = (width: number, height: number, r: number): string => {
  const [w, h] = [width - 2 * r, height - 2 * r];
  return `M${-w / 2} ${-height / 2}h${w}q${r} 0 ${r} ${r}v${h}q0 ${r} ${-r} ${r}h${-w}q${-r} 0 ${-r} ${-r}v${-h}q0 ${-r} ${r} ${-r}z`;
};

/** Figures centred on x = 0, standing on the baseline `y`. */
export const figures = (text: string | number, size: number, y: number, fill = ink): Drawing =>
  svg`<text y=${y} fill=${fill} stroke="none" font-size=${size} font-weight="700" text-anchor="middle"
    font-family="'Iowan Old Style','Palatino Linotype',Palatino,P052,Cambria,'Noto Serif','Times New Roman',serif">${text}</text>`;

/** Path data for a closed curve that rounds off each of the points. */
export function smoothLoop(points: readonly Point[]): string {
  const curves = points.map((point, i) => {
    const next = points[(i + 1) % points.length] ?? point;
    return [xy(point), xy({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })];
  });
  return `M${curves.at(-1)?.[1]}${curves.map((curve) => `Q${curve.join(" ")}`).join("")}z`;
}

/** A point as path data. */
export const xy = ({ x, y }: Point): string => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

/** The point `length` from `from`, at `degrees` clockwise from north. */
export const toward = (from: Point, degrees: number, length: number): Point => ({
  x: from.x + Math.sin((degrees * Math.PI) / 180) * length,
  y: from.y - Math.cos((degrees * Math.PI) / 180) * length,
});

/** Path data for a hex that stands on a point, unless it is turned. */
export const hexPath = (center: Point, radius = 100, turn = 0): string =>
  `M${[0, 60, 120, 180, 240, 300].map((degrees) => xy(toward(center, degrees + turn, radius))).join("L")}z`;
