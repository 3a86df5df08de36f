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
  /** The next tray begins against this one's right end. */
  abuts: boolean;
  /** The end of it that is furthest from a corner, as its player sees it. */
  inward: "start" | "center" | "end";
};

/** The trays' positions in the order of play, and how much of each edge they take from the board. */
export type Ring = { positions: TrayPosition[]; inset: Record<Edge, number> };

export const TRAY_DEPTH = 76;
const LONGEST_TRAY = 860;
const SHORTEST_TRAY = 430;
const GAP = 4;

const ANGLES: Record<Edge, number> = { bottom: 0, left: 90, top: 180, right: -90 };

const ON_THE_RIGHT: Record<Edge, Edge> = { bottom: "right", right: "top", top: "left", left: "bottom" };

/** Clockwise. Two face each other, and five or six sit two to a long edge. */
function edgesFor(count: number, long: [Edge, Edge]): Edge[] {
  if (count === 2) return ["bottom", "top"];
  const doubled = long.slice(0, Math.max(0, count - 4));
  const edges: Edge[] = ["bottom", "left", "top", "right"];
  return edges.slice(0, count).flatMap((edge) => (doubled.includes(edge) ? [edge, edge] : edge));
}

/** On a screen that `stands` up, the trays share its foot if they fit. */
export function ringOf(count: number, { width, height }: Size, stands = false): Ring {
  const long: [Edge, Edge] = width >= height ? ["bottom", "top"] : ["left", "right"];
  const edges =
    stands && count * SHORTEST_TRAY <= width ? Array<Edge>(count).fill("bottom") : edgesFor(count, long);
  const depth = (edge: Edge) => (edges.includes(edge) ? TRAY_DEPTH : 0);
  const inset = { bottom: depth("bottom"), left: depth("left"), top: depth("top"), right: depth("right") };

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
    const out =
      edge === "top" || edge === "left" ? TRAY_DEPTH / 2 : (isLevel ? height : width) - TRAY_DEPTH / 2;
    return {
      x: Math.round(isLevel ? along : out),
      y: Math.round(isLevel ? out : along),
      // Even, so that a turned tray lies on whole pixels.
      length: 2 * Math.floor(Math.min(share - GAP, LONGEST_TRAY) / 2),
      angle: ANGLES[edge],
      abuts: hasCorners && inset[ON_THE_RIGHT[edge]] > 0,
      inward: sharers === 1 ? "center" : nth === 0 ? "start" : "end",
      across: isLevel ? height - inset.top - inset.bottom : width - inset.left - inset.right,
    };
  });
  return { positions, inset };
}
