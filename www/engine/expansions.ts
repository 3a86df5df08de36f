import type { Expansion } from "./index.ts";

export const expansionIds = ["cities-and-knights"] as const satisfies Expansion[];
