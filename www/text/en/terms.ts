import type { Counts, Good, HarborKind } from "../../engine/index.ts";
import { counted } from "../counted.ts";
import { commodity } from "./knights/terms.ts";

const resource = { lumber: "lumber", brick: "brick", wool: "wool", grain: "grain", ore: "ore", ...commodity };

/** Not `Intl.ListFormat`: loading its data takes longer than evaluating all the rest of the script. */
const list = (items: readonly string[], joint = "and"): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}` : items.join("");

export const terms = {
  resource,
  terrain: {
    forest: "forest",
    hills: "hills",
    pasture: "pasture",
    fields: "fields",
    mountains: "mountains",
    gold: "gold field",
    desert: "desert",
    sea: "sea",
    fog: "fog",
    blank: "outside the frame",
    dealt: "tile to be dealt",
  },
  piece: { road: "road", ship: "ship", warship: "warship", settlement: "settlement", city: "city" },
  card: {
    knight: "Knight",
    "road-building": "Road Building",
    "year-of-plenty": "Year of Plenty",
    monopoly: "Monopoly",
    "victory-point": "Victory Point",
  },
  color: { red: "Red", blue: "Blue", white: "White", orange: "Orange", green: "Green", purple: "Purple" },
  award: { "longest-route": "Longest Route", "longest-road": "Longest Road", "largest-army": "Largest Army" },
  marker: {
    robber: "robber",
    pirate: "pirate",
    frame: "frame",
    harbor: "harbor",
    chip: "Catan chip",
    card: "development card",
    bank: "bank",
  },
  comma: ", ",
  list,
  harbor: (kind: HarborKind): string => (kind === "any" ? "3:1 harbor" : `2:1 ${resource[kind]} harbor`),
  cards: (counts: Counts<Good>): string =>
    list(counted(counts, (kind, count) => `${count} ${resource[kind]}`)) || "nothing",
  endings: {
    target: { name: "Goal reached", why: "The goal is reached." },
    stalemate: { name: "Stalemate", why: "Nobody could get further, so the most points win." },
  },
};
