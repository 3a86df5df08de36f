import type { Captain, Color, DiceKind, Edition, Layout, Level, Seat, Starts } from "../engine/index.ts";
import { limits } from "../engine/limits.ts";
import { captains, colors, levels } from "../engine/players.ts";
import type { Pace } from "../protocol/pace.ts";
import { type Language, languages } from "../text/language.ts";
import { fields, oneOf, type WebStorage } from "./web-storage.ts";

export const layouts = ["printed", "variable"] as const satisfies Layout[];
export const startKinds = ["placed", "printed"] as const satisfies Starts[];
export const editions = ["korean", "english"] as const satisfies Edition[];
export const diceKinds = ["random", "deck", "manual"] as const satisfies DiceKind[];
export const paces = ["normal", "fast", "instant"] as const satisfies Pace[];
export const seatings = ["around", "pass"] as const;
export const voyageNames = ["all", "settlers", "daring", "traders", "builders"] as const;
export const defaultScenario = "base";
export const presets = ["standard", "duel", "family"] as const;
/** The table that someone who plays alone is given. */
export const USUAL_SEATS = 4;

export type Preset = (typeof presets)[number];
export type Seating = (typeof seatings)[number];
export type Voyage = (typeof voyageNames)[number];

export type CrewMember = {
  /** An empty one stands for the captain's or the colour's, in the language of the day. */
  name: string;
  color: Color;
  bot: Level | null;
  captain?: Captain | undefined;
  child?: true | undefined;
  /** How far this seat's goal lies above the table's, where the players have set it. */
  goalOffset?: number | undefined;
};

/** What the players have chosen. `null` leaves a choice to the device, the scenario or chance. */
export type Settings = {
  language: Language | null;
  pace: Pace;
  sound: boolean;
  seating: Seating | null;
  openHands: boolean;
  showNeeds: boolean;
  production: boolean;
  muteBotOffers: boolean;
  reactions: boolean;
  voyage: Voyage;
  scenario: string;
  crew: CrewMember[];
  /** People who have left the table, the latest first. They return when there are more again. */
  ashore: CrewMember[];
  /** The last one chosen. The goal follows it from one scenario to the next. */
  preset: Preset;
  first: Seat | null;
  layout: Layout;
  starts: Starts;
  edition: Edition;
  dice: DiceKind;
  target: number | null;
  friendlyRobber: boolean;
  handLimit: number;
  equalNumbersApart: boolean;
};

const format = 1;

const defaultCrew = colors
  .slice(0, USUAL_SEATS)
  .map(
    (color, seat): CrewMember =>
      seat === 0
        ? { name: "", color, bot: null }
        : { name: "", color, bot: "normal", captain: captains[seat - 1] },
  );

const within = ({ min, max }: { min: number; max: number }, stored: unknown): number | undefined =>
  typeof stored === "number" && Number.isInteger(stored) && min <= stored && stored <= max
    ? stored
    : undefined;

function readMembers(stored: unknown): CrewMember[] {
  return (Array.isArray(stored) ? stored : []).map(fields).flatMap((member) => {
    const [color, bot] = [oneOf(colors, member.color), oneOf(levels, member.bot) ?? null];
    if (!color) return [];
    return {
      name: typeof member.name === "string" ? [...member.name].slice(0, limits.nameCharacters).join("") : "",
      color,
      bot,
      captain: bot ? oneOf(captains, member.captain) : undefined,
      child: (!bot && member.child === true) || undefined,
      goalOffset: within({ min: -limits.target.max, max: limits.target.max }, member.goalOffset),
    };
  });
}

function readCrew(stored: unknown): CrewMember[] {
  const crew = readMembers(stored);
  const distinct = new Set(crew.map(({ color }) => color)).size;
  const isWhole = Array.isArray(stored) && distinct === stored.length;
  return isWhole && limits.playerCounts.includes(distinct) ? crew : defaultCrew;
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
    showNeeds: stored.showNeeds === true,
    production: stored.production === true,
    muteBotOffers: stored.muteBotOffers === true,
    reactions: stored.reactions !== false,
    voyage: oneOf(voyageNames, stored.voyage) ?? "all",
    scenario: typeof stored.scenario === "string" ? stored.scenario : defaultScenario,
    crew,
    ashore: readMembers(stored.ashore),
    preset: oneOf(presets, stored.preset) ?? "standard",
    first: oneOf([...crew.keys()], stored.first) ?? null,
    layout: oneOf(layouts, stored.layout) ?? "printed",
    starts: oneOf(startKinds, stored.starts) ?? "placed",
    edition: oneOf(editions, stored.edition) ?? "korean",
    dice: oneOf(diceKinds, stored.dice) ?? "random",
    target: within(limits.target, stored.target) ?? null,
    friendlyRobber: stored.friendlyRobber === true,
    handLimit: within(limits.handLimit, stored.handLimit) ?? limits.handLimit.default,
    equalNumbersApart: stored.equalNumbersApart === true,
  };
}

/** Changes only what is given, so that two tabs keep each other's choices. */
export function writeSettings(storage: WebStorage, change: Partial<Settings>): void {
  storage.write("settings", { format, ...readSettings(storage), ...change });
}
