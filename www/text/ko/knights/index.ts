export { cards } from "./cards.ts";
export { log } from "./log.ts";
export { refusals, unsuitable } from "./refusals.ts";
export { screens } from "./screens.ts";
export { terms } from "./terms.ts";
export { trays } from "./trays.ts";
