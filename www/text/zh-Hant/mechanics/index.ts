export { cloth } from "./cloth.ts";
export { fleet } from "./fleet.ts";
export { fog } from "./fog.ts";
export { fortresses } from "./fortresses.ts";
export { gifts } from "./gifts.ts";
export { islandBonus } from "./island-bonus.ts";
export { placedHarbors } from "./placed-harbors.ts";
export { wonders } from "./wonders.ts";
