/** Where the trays lie round a tablet that is flat on a table. */
import type { Size } from "./shape.ts";

type Edge = "bottom" | "left" | "top" | "right";

/** A tray's centre, its length along the edge, and how far it is turned, in degrees clockwise. */
export type TrayPosition = {
  x: number;
  y: number;
  length: number;
  angle: number;
  across: number;
  edge: Edge;
  /** The end of it that is furthest from a corner, as its player sees it. */
  inward: "start" | "center" | "end";
};

/** The trays' positions in the order of play, and how much of each edge they take from the board. */
export type Ring = { positions: TrayPosition[]; depth: number; inset: Record<Edge, number> };

export const TRAY_DEPTH = 76;
/** With two rows of buttons. */
export const DEEP_TRAY = 94;
const LONGEST_TRAY = 860;
const SHORTEST_TRAY = 430;
const GAP = 4;

const ANGLES: Record<Edge, number> = { bottom: 0, left: 90, top: 180, right: -90 };

/** Clockwise. Two face each other, and five or six sit two to a long edge. */
function edgesFor(count: number, long: [Edge, Edge]): Edge[] {
  if (count === 2) return ["bottom", "top"];
  const doubled = long.slice(0, Math.max(0, count - 4));
  const edges: Edge[] = ["bottom", "left", "top", "right"];
  return edges.slice(0, count).flatMap((edge) => (doubled.includes(edge) ? [edge, edge] : edge));
}

/** On a screen that `stands` up, the trays share its foot if they fit. */
export function ringOf(count: number, { width, height }: Size, stands = false, depth = TRAY_DEPTH): Ring {
  const long: [Edge, Edge] = width >= height ? ["bottom", "top"] : ["left", "right"];
  const edges =
    stands && count * SHORTEST_TRAY <= width ? Array<Edge>(count).fill("bottom") : edgesFor(count, long);
  const taken = (edge: Edge) => (edges.includes(edge) ? depth : 0);
  const inset = { bottom: taken("bottom"), left: taken("left"), top: taken("top"), right: taken("right") };

  const positions = edges.map((edge, index): TrayPosition => {
    const isLevel = edge === "bottom" || edge === "top";
    // The corners go to the edges that are short of room: the short ones, until the long ones are shared.
    const hasCorners = long.includes(edge) === count > 4;
    const [before, after] = hasCorners
      ? [0, 0]
      : isLevel
        ? [inset.left, inset.right]
        : [inset.top, inset.bottom];
    const sharers = edges.filter((each) => each === edge).length;
    const share = ((isLevel ? width : height) - before - after) / sharers;
    const nth = index - edges.indexOf(edge);
    const along = before + share * (0.5 + (edge === "bottom" || edge === "left" ? sharers - 1 - nth : nth));
    const out = edge === "top" || edge === "left" ? depth / 2 : (isLevel ? height : width) - depth / 2;
    return {
      x: Math.round(isLevel ? along : out),
      y: Math.round(isLevel ? out : along),
      // Even, so that a turned tray lies on whole pixels.
      length: 2 * Math.floor(Math.min(share - GAP, LONGEST_TRAY) / 2),
      angle: ANGLES[edge],
      edge,
      inward: sharers === 1 ? "center" : nth === 0 ? "start" : "end",
      across: isLevel ? height - inset.top - inset.bottom : width - inset.left - inset.right,
    };
  });
  return { positions, depth, inset };
}

/** How much of each edge is taken, with a `strip` of that depth along each tray. */
export function insetOf({ inset }: Ring, strip: number): Ring["inset"] {
  const taken = (edge: Edge) => inset[edge] && inset[edge] + strip;
  return { top: taken("top"), right: taken("right"), bottom: taken("bottom"), left: taken("left") };
}

/**
 * Where a tray's drawers may stand, as its player sees it: how far in from its left and its right, and how far out
 * from it. A drawer that keeps to this covers no other tray, no strip, no track, no plaque and no menu.
 */
export type Reach = { start: number; end: number; lift: number };

/** The rail lies along the right of a wide screen and the foot of an upright one, as in layout-around.css. */
const RAIL = { tools: 54, toolsLength: 100, plaques: 168, uprightPlaques: 84 };
/** A mechanic's track lies along the top of the board, as in overlays.css. */
const TRACK = 54;
/** A trade has a button for each kind of card. */
const narrowestDrawer = (kinds: number): number => Math.max(340, kinds * 44 + 10);

export function reachOf(
  { x, y, length, edge }: TrayPosition,
  ring: Ring,
  { width, height }: Size,
  {
    hasPlaques,
    hasTrack,
    strip,
    kinds,
  }: { hasPlaques: boolean; hasTrack: boolean; strip: number; kinds: number },
): Reach {
  const inset = insetOf(ring, strip);
  const free = {
    left: inset.left,
    right: width - inset.right,
    top: inset.top,
    bottom: height - inset.bottom,
  };
  const railEdge = height > width ? "bottom" : "right";
  const rail = hasPlaques ? (railEdge === "right" ? RAIL.plaques : RAIL.uprightPlaques) : RAIL.tools;
  let lift = strip;
  if (hasTrack && edge === "top") lift += TRACK;
  else if (hasTrack) free.top += TRACK;
  if (edge !== railEdge) free[railEdge] -= rail;
  else if (hasPlaques || strip > 0) lift += rail;
  else if (edge === "right") free.bottom -= RAIL.toolsLength;
  else free.left += RAIL.toolsLength;

  const isLevel = edge === "bottom" || edge === "top";
  const [middle, from, to] = isLevel ? [x, free.left, free.right] : [y, free.top, free.bottom];
  let [low, high] = [Math.max(0, from - middle + length / 2), Math.max(0, middle + length / 2 - to)];
  // Where that leaves too little, a drawer reaches along the tray that shares the edge.
  const lack = Math.max(0, narrowestDrawer(kinds) - (length - low - high));
  if (low < high) low -= lack;
  else high -= lack;
  const [start, end] = edge === "bottom" || edge === "left" ? [low, high] : [high, low];
  return { start, end, lift };
}
