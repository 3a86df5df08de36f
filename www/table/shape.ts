/** Where the trays stand: on every edge, under the board, or in a column beside it. */
export type Shape = "around" | "tall" | "wide" | "low";

export type Size = { width: number; height: number };

/** A tray needs this much of an edge for all of its buttons at 44 px. */
export const hasRoomAround = ({ width, height }: Size): boolean => Math.min(width, height) >= 660;

export function arrangement({ width, height }: Size, around: boolean): { shape: Shape; compact: boolean } {
  if (around) return { shape: "around", compact: true };
  if (width < height * 1.1 || width < 560) return { shape: "tall", compact: height < 760 };
  return height < 620 ? { shape: "low", compact: true } : { shape: "wide", compact: false };
}
