/** How a hint words each of the expansion's actions. */
import type { KnightsAction } from "../../engine/index.ts";
import type { Advice } from "../mechanic.ts";

export const advice = {} as Advice<KnightsAction["type"]>;
