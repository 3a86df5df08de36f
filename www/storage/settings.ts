import type { Color, DiceKind, Edition, Layout, Level, Seat, Starts } from "../engine/index.ts";
import { limits } from "../engine/limits.ts";
import { colors, levels } from "../engine/players.ts";
import { type Language, languages } from "../text/language.ts";
import { fields, oneOf, type WebStorage } from "./web-storage.ts";

export const layouts = ["printed", "variable"] as const satisfies Layout[];
export const startKinds = ["placed", "printed"] as const satisfies Starts[];
export const editions = ["korean", "english"] as const satisfies Edition[];
export const diceKinds = ["random", "deck", "manual"] as const satisfies DiceKind[];
export const paces = ["normal", "fast", "instant"] as const;
export const seatings = ["around", "pass"] as const;
export const voyageNames = ["all", "settlers", "daring", "traders", "builders"] as const;
export const defaultScenario = "base";
const { min, max } = limits.target;
const targets = Array.from({ length: max - min + 1 }, (_, index) => min + index);

export type Pace = (typeof paces)[number];
export type Seating = (typeof seatings)[number];
export type Voyage = (typeof voyageNames)[number];

/** An empty name stands for the colour's name in the language of the day. */
export type CrewMember = { name: string; color: Color; bot: Level | null };

/** What the players have chosen. `null` leaves a choice to the device, the scenario or chance. */
export type Settings = {
  language: Language | null;
  pace: Pace;
  sound: boolean;
  seating: Seating | null;
  openHands: boolean;
  production: boolean;
  muteBotOffers: boolean;
  voyage: Voyage;
  scenario: string;
  crew: CrewMember[];
  first: Seat | null;
  layout: Layout;
  starts: Starts;
  edition: Edition;
  dice: DiceKind;
  target: number | null;
};

const format = 1;

const defaultCrew: CrewMember[] = colors.map((color, seat) => ({
  name: "",
  color,
  bot: seat === 0 ? null : "normal",
}));

function readCrew(stored: unknown): CrewMember[] {
  if (!Array.isArray(stored)) return defaultCrew;
  const crew = stored.map(fields).flatMap(({ name, color, bot }) => {
    const known = oneOf(colors, color);
    const typed = typeof name === "string" ? [...name].slice(0, limits.nameCharacters).join("") : "";
    return known ? [{ name: typed, color: known, bot: oneOf(levels, bot) ?? null }] : [];
  });
  const distinct = new Set(crew.map(({ color }) => color)).size;
  return distinct === stored.length && limits.playerCounts.includes(distinct) ? crew : defaultCrew;
}

/** Reads each field by itself, so that one bad value does not cost the rest. */
export function readSettings(storage: WebStorage): Settings {
  const stored = fields(storage.read("settings"));
  const crew = readCrew(stored.crew);
  return {
    language: oneOf(languages, stored.language) ?? null,
    pace: oneOf(paces, stored.pace) ?? "normal",
    sound: stored.sound !== false,
    seating: oneOf(seatings, stored.seating) ?? null,
    openHands: stored.openHands === true,
    production: stored.production === true,
    muteBotOffers: stored.muteBotOffers === true,
    voyage: oneOf(voyageNames, stored.voyage) ?? "all",
    scenario: typeof stored.scenario === "string" ? stored.scenario : defaultScenario,
    crew,
    first: oneOf([...crew.keys()], stored.first) ?? null,
    layout: oneOf(layouts, stored.layout) ?? "printed",
    starts: oneOf(startKinds, stored.starts) ?? "placed",
    edition: oneOf(editions, stored.edition) ?? "korean",
    dice: oneOf(diceKinds, stored.dice) ?? "random",
    target: oneOf(targets, stored.target) ?? null,
  };
}

/** Changes only what is given, so that two tabs keep each other's choices. */
export function writeSettings(storage: WebStorage, change: Partial<Settings>): void {
  storage.write("settings", { format, ...readSettings(storage), ...change });
}
