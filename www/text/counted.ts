import { kindsIn } from "../engine/cards.ts";
import type { Counts, Resource } from "../engine/index.ts";

/** The resources that are present, each worded with its count. */
export const counted = (
  counts: Counts<Resource>,
  word: (resource: Resource, count: number) => string,
): string[] => kindsIn(counts).map((resource) => word(resource, counts[resource] ?? 0));
