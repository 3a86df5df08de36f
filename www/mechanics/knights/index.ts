import type { Mechanic } from "../mechanic.ts";
import { advice } from "./advice.ts";
import { boardEvents } from "./board-events.ts";
import { cardEvents } from "./card-events.ts";
import { explained } from "./help.ts";
import { cardPrompts, inDrawers } from "./in-drawers.ts";
import { inTrays } from "./in-trays.ts";
import { boardPrompts, onBoard } from "./on-board.ts";

export const knights = {
  name: "citiesAndKnights",
  events: { ...boardEvents, ...cardEvents },
  prompts: { ...boardPrompts, ...cardPrompts },
  advice,
  ...onBoard,
  ...inDrawers,
  ...inTrays,
  ...explained,
} satisfies Mechanic<"citiesAndKnights">;
