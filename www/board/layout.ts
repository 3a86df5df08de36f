/** Where the things of a map lie on the screen. */

import { type Drawing, hexPath, put } from "../art/picture.ts";
import type { BoardView, HarborKind, Terrain } from "../engine/index.ts";
import type { Disc } from "./clearing.ts";
import {
  across,
  type Box,
  between,
  boxAround,
  distance,
  endsOf,
  hexOf,
  keyAt,
  keyOf,
  type Point,
  pointOf,
  sidesOf,
  slopeOf,
  within,
} from "./geometry.ts";

/** The editor also has cells outside the frame ("blank") and cells still to be dealt. */
export type Cell = { at: string; terrain: Terrain | "blank" | "dealt"; number: number | null };

export const isLand = ({ terrain }: Cell): boolean => !["sea", "fog", "blank"].includes(terrain);

export type BoardMap = Pick<BoardView, "robber" | "pirate"> & {
  hexes: readonly Cell[];
  harbors: readonly { at: string; kind: HarborKind | "dealt" }[];
};

/** The hexes as the map notation lays them, with room for the harbors around them. */
export function boxOf({ hexes }: BoardMap): Box {
  const centers = hexes.map(({ at }) => pointOf(at));
  return boxAround(centers.length > 0 ? centers : [{ x: 0, y: 0 }], 194, 178);
}

const SIGN_OFFSHORE = 66;

/**
 * Where the things of one map lie on the screen. A turned map lies a quarter clockwise, with its east at the
 * bottom. Only the points are turned, so whatever is stood on one stays upright.
 */
export class Layout {
  readonly turned: boolean;
  readonly box: Box;
  /** Where the pirate waits while it is on the frame. */
  readonly frame: Point;
  /** What a sheet must not hide: the hexes with their pieces, the harbors, and the pirate's anchorage. */
  readonly marks: Disc[];
  readonly #land: Set<string>;
  readonly #harbors: Set<string>;
  readonly #harborSigns: Point[];

  constructor(board: BoardMap, turned = false) {
    const { hexes, harbors } = board;
    const box = boxOf(board);
    this.turned = turned;
    this.box = turned ? { x: -box.y - box.height, y: box.x, width: box.height, height: box.width } : box;
    this.#land = new Set(hexes.filter(isLand).map(({ at }) => keyOf(at)));
    this.#harbors = new Set(harbors.map(({ at }) => keyOf(at)));
    this.#harborSigns = harbors.map(({ at }) => this.offshore(at, SIGN_OFFSHORE));
    this.frame = this.#findAnchorage(
      hexes,
      box,
      harbors.map(({ at }) => this.harborSign(at)),
    );
    this.marks = [
      ...hexes
        .filter(({ terrain }) => terrain !== "blank")
        .map((hex) => ({ ...this.pointOf(hex.at), radius: hex.terrain === "sea" ? 105 : 135 })),
      ...this.#harborSigns.map((sign) => ({ ...sign, radius: 62 })),
      ...(board.pirate === "frame" ? [{ ...this.frame, radius: 70 }] : []),
    ];
  }

  get degrees(): number {
    return this.turned ? 90 : 0;
  }

  /** From the points of geometry.ts to this layout's. */
  turn(point: Point): Point {
    return this.turned ? { x: -point.y, y: point.x } : point;
  }

  /** Lays down something that was drawn at the points of geometry.ts, and has no up or down. */
  flat(drawing: unknown): Drawing {
    return put(drawing, 0, 0, 1, this.degrees);
  }

  endsOf(side: string): [Point, Point] {
    const [from, to] = endsOf(side);
    return [this.turn(from), this.turn(to)];
  }

  /** How far a side is turned from the horizontal, from -90 degrees to under 90. */
  slopeOf(side: string): number {
    return ((slopeOf(side) + this.degrees + 90) % 180) - 90;
  }

  /** Path data for a hex. */
  outline(hex: string, radius = 100): string {
    return hexPath(this.pointOf(hex), radius, this.degrees);
  }

  /** A side's middle, moved `length` out to sea if the side is a coast. */
  offshore(side: string, length: number): Point {
    const [near, far] = [pointOf(hexOf(side)), across(side)];
    const [nearIsLand, farIsLand] = [this.#land.has(keyAt(near)), this.#land.has(keyAt(far))];
    const middle = pointOf(side);
    if (nearIsLand === farIsLand) return this.turn(middle);
    return this.turn(between(middle, nearIsLand ? far : near, length / distance(middle, far)));
  }

  /** Where the piers of a harbor meet. Two harbors on one hex of sea keep nearer to their own shores. */
  harborSign(side: string): Point {
    const spot = this.offshore(side, SIGN_OFFSHORE);
    const isCrowded = this.#harborSigns.filter((other) => distance(spot, other) < 60).length > 1;
    return isCrowded ? this.offshore(side, 44) : spot;
  }

  /** A ship on a coast floats off the beach, but keeps clear of a harbor's sign. */
  berth(side: string): Point {
    return this.offshore(side, this.#harbors.has(keyOf(side)) ? 2 : 18);
  }

  pointOf(at: string): Point {
    return at === "frame" ? this.frame : this.turn(pointOf(at));
  }

  /** The open sea at the board's four corners, clockwise from the lower left. The upper two leave room for the table's dice and notes. */
  get margins(): Point[] {
    const { x, y, width, height } = this.box;
    const [left, right, top, bottom] = [x + 112, x + width - 112, y + 200, y + height - 108];
    return [
      { x: left, y: bottom },
      { x: left, y: top },
      { x: right, y: top },
      { x: right, y: bottom },
    ];
  }

  /** Two more margins, in the notches at the middle of the map's west and east. */
  get flanks(): Point[] {
    const middle = { x: this.box.x + this.box.width / 2, y: this.box.y + this.box.height / 2 };
    const reach = (this.turned ? this.box.height : this.box.width) / 2 - 96;
    return [-reach, reach].map((x) => {
      const shift = this.turn({ x, y: 0 });
      return { x: middle.x + shift.x, y: middle.y + shift.y };
    });
  }

  /** The open water beside the map that is nearest its eastern middle, away from harbors and land. */
  #findAnchorage(hexes: readonly Cell[], box: Box, signs: Point[]): Point {
    const onMap = hexes.filter(({ terrain }) => terrain !== "blank");
    const keys = new Set(onMap.map(({ at }) => keyOf(at)));
    const east = { x: box.x + box.width - 180, y: box.y + box.height / 2 };
    const cost = (spot: Point) =>
      distance(spot, east) + (signs.some((sign) => distance(sign, this.turn(spot)) < 100) ? 5000 : 0);
    const spots = onMap
      .flatMap(({ at }) => sidesOf(at).map(across))
      .filter((spot) => !keys.has(keyAt(spot)) && within(box, spot, 60));
    // A map with no notch in its outline leaves only the margin.
    const anchorage = spots.reduce(
      (best, spot) => (cost(spot) < cost(best) ? spot : best),
      spots[0] ?? { x: east.x + 128, y: east.y },
    );
    return this.turn(anchorage);
  }
}
