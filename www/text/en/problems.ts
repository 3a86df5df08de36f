import type { ProblemCode } from "../../engine/index.ts";

/** Only where the engine's own message speaks of a file's keys, and the editor has a plainer way. */
export const problems: Partial<Record<ProblemCode, string>> = {
  "no-villages": "Cloth needs villages: tap corners on a coast to place them.",
  "needs-ships": "Gifts, cloth and fortresses are reached by ship: paint some sea.",
  "supply-short": "There are too few pieces or cards to set up: raise the counts under Details.",
  "no-map": "The map is empty: paint some hexes.",
  "no-room-to-start":
    "There is too little room to start: paint more land, or mark more of it as a start area.",
  "fog-without-mechanic": "The map has fog: switch on the fog rule.",
  "harbor-pool-short": "There are too few spare harbors for the random ones and the gifts: add some.",
  "robber-with-fleet": "With a fleet nobody can move the robber: set it to not used.",
  "pool-short": "The hidden tiles or their numbers are too few for the fog and random hexes: add some.",
  "line-missing": "Each color needs a settlement, a ship, a beachhead and a fortress: place the rest.",
};
