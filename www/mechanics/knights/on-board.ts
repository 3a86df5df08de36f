/** The expansion's hooks for the board. */
import type { Mechanic } from "../mechanic.ts";

type Prompts = Required<NonNullable<Mechanic["prompts"]>>;

export const boardPrompts = {} as Pick<
  Prompts,
  "lose-city" | "place-metropolis" | "retreat" | "desert" | "place-knight"
>;

export const onBoard = {} satisfies Partial<Mechanic<"citiesAndKnights">>;
