import { kindsIn } from "../engine/cards.ts";
import type { Counts, Good } from "../engine/index.ts";

/** The kinds that are present, each worded with its count. */
export const counted = (counts: Counts<Good>, word: (good: Good, count: number) => string): string[] =>
  kindsIn(counts).map((good) => word(good, counts[good] ?? 0));
