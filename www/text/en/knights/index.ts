export { board } from "./board.ts";
export { cards } from "./cards.ts";
export { lesson } from "./lesson.ts";
export { log } from "./log.ts";
export { refusals, unsuitable } from "./refusals.ts";
export { rules } from "./rules.ts";
export { charts, screens } from "./screens.ts";
export { terms } from "./terms.ts";
export { trays } from "./trays.ts";
