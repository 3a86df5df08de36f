/** The trays' places round a tablet, for as many as six. */
import { expect, test } from "vitest";
import { ringOf, TRAY_DEPTH } from "../../../www/table/edges.ts";

const tablets = [
  [962, 601],
  [944, 656],
  [1024, 640],
  [1280, 632],
  [1024, 768],
  [1440, 900],
] as const;

test("two to six trays of 430 px or more lie clockwise round every tablet, off the board and each other", () => {
  for (const [width, height] of tablets.flatMap(
    ([long, short]) =>
      [
        [long, short],
        [short, long],
      ] as const,
  )) {
    for (const count of [2, 3, 4, 5, 6]) {
      const { positions, inset } = ringOf(count, { width, height });
      const name = `${count} at ${width}×${height}`;
      const boxes = positions.map(({ x, y, length, angle }) => {
        const [dx, dy] = angle % 180 === 0 ? [length / 2, TRAY_DEPTH / 2] : [TRAY_DEPTH / 2, length / 2];
        return { left: x - dx, right: x + dx, top: y - dy, bottom: y + dy };
      });
      const board = {
        left: inset.left,
        right: width - inset.right,
        top: inset.top,
        bottom: height - inset.bottom,
      };
      expect(positions, name).toHaveLength(count);
      expect(Math.min(...positions.map(({ length }) => length)), name).toBeGreaterThanOrEqual(430);
      for (const [index, a] of boxes.entries()) {
        expect(Math.min(a.left, a.top, width - a.right, height - a.bottom), name).toBeGreaterThanOrEqual(0);
        for (const b of [board, ...boxes.slice(0, index)]) {
          const overlap = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
          expect(overlap, name).toBeLessThanOrEqual(0);
        }
      }
      const bearings = positions.map(({ x, y }) => Math.atan2(y - height / 2, x - width / 2));
      const turned = bearings.map((bearing) => (bearing - Number(bearings[0]) + 2 * Math.PI) % (2 * Math.PI));
      expect(turned, name).toEqual(turned.toSorted((a, b) => a - b));
    }
  }
});
