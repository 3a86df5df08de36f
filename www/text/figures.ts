import type { Track } from "../engine/index.ts";

/** The parts of a difference or a reason, in words. Each message uses those that its code has. */
export type Figures = { amount: number; against: number; track: Track } & Record<
  "resource" | "other" | "rival" | "place" | "purchase",
  string
>;
