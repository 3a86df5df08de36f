import { unsafeCSS } from "lit";
import type { Mechanic } from "../mechanic.ts";
import { coaching } from "./advice.ts";
import attack from "./attack.css?inline";
import board from "./board.css?inline";
import { boardEvents } from "./board-events.ts";
import { cardEvents } from "./card-events.ts";
import drawers from "./drawers/drawers.css?inline";
import { explained } from "./help.ts";
import { cardPrompts, inDrawers } from "./in-drawers.ts";
import { inTrays } from "./in-trays.ts";
import lesson from "./lesson.css?inline";
import { onBoard } from "./on-board.ts";
import { boardPrompts } from "./placing.ts";
import standing from "./standing.css?inline";

export const knights = {
  name: "citiesAndKnights",
  events: { ...boardEvents, ...cardEvents },
  prompts: { ...boardPrompts, ...cardPrompts },
  ...coaching,
  ...onBoard,
  ...inDrawers,
  ...inTrays,
  ...explained,
  styles: [standing, board, attack, drawers, lesson].map(unsafeCSS),
} satisfies Mechanic<"citiesAndKnights">;
