import type { TemplateResult } from "lit";

/** A figure for each seat. */
export type Tally = { id: string; label: string; counts: number[] };

/** Something to be best at. `deed` words the best count. */
export type Honor = Tally & { picture: TemplateResult; deed(count: number): string };

/** A turn to mark on the chart of points. */
export type Landmark = { turn: number; isSetback: boolean; text: string };

/** A mechanic's share of a finished game's charts. */
export type Chronicle = {
  /** What the landmarks are, and the key to their two signs. */
  landmarks: { heading: string; success: string; setback: string; list: Landmark[] };
  table: { heading: string; groups: { heading: string; rows: Tally[] }[] };
  honors: Honor[];
};
