import type { View } from "../engine.ts";
import type { LogLine } from "./log-lines.ts";
import type { Session } from "./session.ts";
import type { Words } from "./text/words.ts";

/** Where the trays stand: on every edge, under the board, or in a column beside it. */
export type Shape = "around" | "tall" | "wide" | "low";

/** All that a part of the table needs to draw itself. */
export type Scene = {
  session: Session;
  view: View;
  words: Words;
  shape: Shape;
  /** There is no room for the costs in the tray, so they go in a drawer. */
  compact: boolean;
  /** The end of the log. */
  recent: LogLine[];
  muteOffers(muted: boolean): void;
  rearrange(): void;
};

export type Size = { width: number; height: number };

/** A tray needs this much of an edge for all of its buttons at 44 px. */
export const hasRoomAround = ({ width, height }: Size): boolean => Math.min(width, height) >= 660;

export function arrangement({ width, height }: Size, around: boolean): Pick<Scene, "shape" | "compact"> {
  if (around) return { shape: "around", compact: true };
  if (width < height * 1.1 || width < 560) return { shape: "tall", compact: height < 760 };
  return height < 620 ? { shape: "low", compact: true } : { shape: "wide", compact: false };
}
