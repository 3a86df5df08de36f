import { controls } from "./controls.ts";
import { hints } from "./hints.ts";
import { log } from "./log.ts";
import { refusals } from "./refusals.ts";

export const zhHant = { ...controls, hints, events: log, refusals };
