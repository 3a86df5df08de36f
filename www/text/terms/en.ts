import type { Counts, HarborKind, Resource } from "../../engine.ts";
import { counted } from "./counts.ts";

const resource = { lumber: "lumber", brick: "brick", wool: "wool", grain: "grain", ore: "ore" };

/** Not `Intl.ListFormat`: loading its data takes longer than evaluating all the rest of the script. */
const list = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");

export const en = {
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
  color: { red: "Red", blue: "Blue", white: "White", orange: "Orange" },
  wonder: {
    theater: "Theater",
    "great-bridge": "Great Bridge",
    "great-wall": "Great Wall",
    monument: "Monument",
    cathedral: "Cathedral",
  },
  award: { "longest-route": "Longest Route", "longest-road": "Longest Road", "largest-army": "Largest Army" },
  marker: {
    robber: "robber",
    pirate: "pirate",
    frame: "frame",
    harbor: "harbor",
    chip: "Catan chip",
    cloth: "cloth",
    village: "village",
    gift: "gift",
    fleet: "pirate fleet",
    fortress: "fortress",
    beachhead: "beachhead",
    wonder: "wonder",
    card: "development card",
    bank: "bank",
  },
  scenario: {
    base: "Catan",
    "new-shores": "Heading for New Shores",
    "four-islands": "The Four Islands",
    "fog-islands": "The Fog Islands",
    "through-the-desert": "Through the Desert",
    "forgotten-tribe": "The Forgotten Tribe",
    "cloth-for-catan": "Cloth for Catan",
    "pirate-islands": "The Pirate Islands",
    wonders: "The Wonders of Catan",
    "new-world": "New World",
  },
  comma: ", ",
  list,
  harbor: (kind: HarborKind): string => (kind === "any" ? "3:1 harbor" : `2:1 ${resource[kind]} harbor`),
  cards: (counts: Counts<Resource>): string =>
    list(counted(counts, (kind, count) => `${count} ${resource[kind]}`)) || "nothing",
};
