import { goodsOf, resources } from "../engine/cards.ts";
import type { TableView } from "../engine/index.ts";

/** Where the trays stand: on every edge, under the board, or in a column beside it. */
export type Shape = "around" | "tall" | "wide" | "low";

/** What fills the screen: the whole table, a public board, or on a phone beside that its cards or the places to choose from. */
export type Face = "table" | "board" | "cards" | "places";

export const isHand = (face: Face): boolean => face === "cards" || face === "places";

export type Size = { width: number; height: number };

/**
 * `compact` says that the tray has no room for the costs. `classes` are the styles' switches: they are worked out
 * here because container queries would make every tap lay out the whole table.
 */
export type Arrangement = { face: Face; shape: Shape; compact: boolean; classes: string };

/** What tablets leave under their browser's bars. */
const ROOM_TO_SIT = 600;
/** Those who have sat down are not moved by a bar that slides in. */
const ROOM_TO_STAY = 540;

/** A board of more hexes needs the room that the costs would take on a phone. */
const SMALL_BOARD = 37;

export const hasRoomAround = ({ width, height }: Size, seated = false): boolean =>
  Math.min(width, height) >= (seated ? ROOM_TO_STAY : ROOM_TO_SIT);

export const isBroad = ({ width }: Size): boolean => width >= 700;
export const isShort = ({ height }: Size, shape: Shape): boolean => height < (shape === "low" ? 450 : 760);

/** More kinds of card than one row of a hand has room for. */
export const hasManyKinds = (view: TableView): boolean => goodsOf(view).length > resources.length;

function shapeOf({ width, height }: Size): Shape {
  if (width < height * 1.1 || width < 560) return "tall";
  return height < 620 ? "low" : "wide";
}

export function arrangement(size: Size, around: boolean, view: TableView, face: Face = "table"): Arrangement {
  const [{ width, height }, { board, players }] = [size, view];
  const fitted = around || face === "board" ? "around" : shapeOf(size);
  const shape = isHand(face) && fitted === "wide" ? "low" : fitted;
  const compact = isHand(face)
    ? face === "places"
    : shape === "tall"
      ? height < (board.hexes.length > SMALL_BOARD ? 920 : 760)
      : shape !== "wide";
  const switches = {
    compact,
    upright: height > width,
    hand: isHand(face),
    broad: isBroad(size) && !isHand(face),
    large: width >= 1300 && height >= 800,
    small: width < 1000 || height < 620,
    flat: height < 385,
    short: isShort(size, shape),
    crowded: players.length > 4,
  };
  const classes = Object.entries(switches).flatMap(([name, on]) => (on ? `is-${name}` : []));
  if (hasManyKinds(view)) classes.push("has-many-kinds");
  return { face, shape, compact, classes: [shape, `shows-${face}`, ...classes].join(" ") };
}
