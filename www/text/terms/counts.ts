import type { Counts, Resource } from "../../engine.ts";

const order: Resource[] = ["lumber", "brick", "wool", "grain", "ore"];

/** The resources that are present, each worded with its count. */
export const counted = (
  counts: Counts<Resource>,
  word: (resource: Resource, count: number) => string,
): string[] =>
  order.filter((resource) => counts[resource]).map((resource) => word(resource, counts[resource] ?? 0));
