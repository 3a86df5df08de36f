/** Where a map can lie while sheets are out over the sea. */

import type { Box, Point } from "./geometry.ts";

export type Disc = Point & { radius: number };

/** A map that had to be smaller than this, in pixels to a board unit, could not be read. */
const SMALLEST = 0.1;
const SHRINKING = 0.97;
/** Shares of the spare room, the middle first. */
const SHARES = [0.5, 0.375, 0.625, 0.25, 0.75, 0.125, 0.875, 0, 1];

const meets = ({ x, y, width, height }: Box, disc: Disc): boolean =>
  Math.hypot(Math.max(x - disc.x, disc.x - x - width, 0), Math.max(y - disc.y, disc.y - y - height, 0)) <
  disc.radius;

/**
 * The largest box in `view`, and of those the most central, in which the map's `marks` meet none of the `covers`.
 * Its corners are open sea, so a cover may reach into them. Without one, it is the whole view.
 */
export function clearing(view: Box, covers: readonly Box[], map: Box, marks: readonly Disc[]): Box {
  const largest = Math.min(view.width / map.width, view.height / map.height);
  for (let scale = largest; covers.length > 0 && scale >= SMALLEST; scale *= SHRINKING) {
    const [width, height] = [map.width * scale, map.height * scale];
    const [spareX, spareY] = [view.width - width, view.height - height];
    const offCenter = ({ x, y }: Point) => Math.hypot(x - spareX / 2, y - spareY / 2);
    const isClear = (corner: Point) =>
      marks.every(({ x, y, radius }) => {
        const disc = {
          x: corner.x + (x - map.x) * scale,
          y: corner.y + (y - map.y) * scale,
          radius: radius * scale,
        };
        return !covers.some((cover) => meets(cover, disc));
      });
    const found = SHARES.flatMap((x) => SHARES.map((y) => ({ x: x * spareX, y: y * spareY })))
      .sort((a, b) => offCenter(a) - offCenter(b))
      .find(isClear);
    if (found) return scale === largest && offCenter(found) === 0 ? view : { ...found, width, height };
  }
  return view;
}
