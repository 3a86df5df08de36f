/** What the board is given to draw, and the spots that follow from it. */

import type { BoardView, Color, Phase, PieceView, Seat, Terrain } from "../engine/index.ts";
import type { Feature } from "./feature.ts";
import {
  across,
  type Box,
  between,
  boxAround,
  distance,
  hexOf,
  keyAt,
  keyOf,
  type Point,
  pointOf,
  sidesOf,
  within,
} from "./geometry.ts";

/** The editor also has cells outside the frame ("blank") and cells still to be dealt. */
export type Cell = { at: string; terrain: Terrain | "blank" | "dealt"; number: number | null };

/** Made from a view of a game, or from a draft. */
export type Scene = {
  board: Pick<BoardView, "robber" | "pirate"> & {
    hexes: readonly Cell[];
    harbors: readonly { at: string; kind: BoardView["harbors"][number]["kind"] | "dealt" }[];
  };
  pieces: readonly PieceView[];
  players: readonly { color: Color; name?: string }[];
  features: readonly Feature[];
  active?: Seat;
  phase?: Phase;
  prompt?: { phase: Phase; kind?: BoardView["harbors"][number]["kind"] };
};

export const colorOf = (scene: Pick<Scene, "players">, seat: Seat): Color =>
  scene.players[seat]?.color ?? "white";

export const isLand = ({ terrain }: Cell): boolean => !["sea", "fog", "blank"].includes(terrain);

/** Changes only when the board must be drawn again. */
export const mapKey = ({ board, features }: Scene): string =>
  JSON.stringify([
    board.hexes,
    board.harbors,
    features.map(({ usesMargins, clearings }) => [usesMargins, clearings]),
  ]);

/** The measurements of one map. */
export class Layout {
  /** The hexes, with room for the harbors around them. */
  readonly box: Box;
  /** Where the pirate waits while it is on the frame. */
  readonly frame: Point;
  readonly #land: Set<string>;
  readonly #harbors: Set<string>;

  constructor({ hexes, harbors }: Scene["board"]) {
    const centers = hexes.map(({ at }) => pointOf(at));
    this.box = boxAround(centers.length > 0 ? centers : [{ x: 0, y: 0 }], 194, 178);
    this.#land = new Set(hexes.filter(isLand).map(({ at }) => keyOf(at)));
    this.#harbors = new Set(harbors.map(({ at }) => keyOf(at)));
    this.frame = this.#findAnchorage(
      hexes,
      harbors.map(({ at }) => this.sign(at)),
    );
  }

  /** A side's middle, moved `length` out to sea if the side is a coast. */
  offshore(side: string, length: number): Point {
    const [near, far] = [pointOf(hexOf(side)), across(side)];
    const [nearIsLand, farIsLand] = [this.#land.has(keyAt(near)), this.#land.has(keyAt(far))];
    const middle = pointOf(side);
    if (nearIsLand === farIsLand) return middle;
    return between(middle, nearIsLand ? far : near, length / distance(middle, far));
  }

  /** Where the piers of a harbor meet. */
  sign(side: string): Point {
    return this.offshore(side, 66);
  }

  /** A ship on a coast floats off the beach, but keeps clear of a harbor's sign. */
  berth(side: string): Point {
    return this.offshore(side, this.#harbors.has(keyOf(side)) ? 2 : 18);
  }

  pointOf(at: string): Point {
    return at === "frame" ? this.frame : pointOf(at);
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

  /** The open water beside the map that is nearest its eastern middle, away from harbors and land. */
  #findAnchorage(hexes: readonly Cell[], signs: Point[]): Point {
    const onMap = hexes.filter(({ terrain }) => terrain !== "blank");
    const keys = new Set(onMap.map(({ at }) => keyOf(at)));
    const east = { x: this.box.x + this.box.width - 180, y: this.box.y + this.box.height / 2 };
    const cost = (spot: Point) =>
      distance(spot, east) + (signs.some((sign) => distance(sign, spot) < 100) ? 5000 : 0);
    const spots = onMap
      .flatMap(({ at }) => sidesOf(at).map(across))
      .filter((spot) => !keys.has(keyAt(spot)) && within(this.box, spot, 60));
    // A map with no notch in its outline leaves only the margin.
    return spots.reduce(
      (best, spot) => (cost(spot) < cost(best) ? spot : best),
      spots[0] ?? { x: east.x + 128, y: east.y },
    );
  }
}
