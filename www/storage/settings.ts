import * as v from "valibot";
import { expansionIds } from "../engine/expansions.ts";
import type { DiceKind, Edition, Layout, Starts } from "../engine/index.ts";
import { limits } from "../engine/limits.ts";
import { captains, colors, levels } from "../engine/players.ts";
import { languages } from "../text/language.ts";
import { Clock, Count, goodItems, maybe, Name } from "./schemas.ts";
import { fields, type WebStorage } from "./web-storage.ts";

export const layouts = ["printed", "variable"] as const satisfies Layout[];
export const startKinds = ["placed", "printed"] as const satisfies Starts[];
export const editions = ["korean", "english"] as const satisfies Edition[];
export const diceKinds = ["random", "deck", "manual"] as const satisfies DiceKind[];
export const paces = ["normal", "fast", "instant"] as const;
export const seatings = ["around", "pass"] as const;
export const voyageNames = ["all", "settlers", "daring", "traders", "builders"] as const;
export const defaultScenario = "base";
export const presets = ["standard", "duel", "family"] as const;
/** The table that someone who plays alone is given. */
export const USUAL_SEATS = 4;

export type Preset = (typeof presets)[number];
export type Seating = (typeof seatings)[number];
export type Voyage = (typeof voyageNames)[number];

const within = ({ min, max }: { min: number; max: number }) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const flag = (usual: boolean) => v.fallback(v.boolean(), usual);
const choice = <const Values extends readonly [string, ...string[]]>(values: Values) =>
  v.fallback(v.picklist(values), values[0]);
const orNull = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.nullable(schema), null);

const CrewMember = v.object({
  /** An empty one stands for the captain's or the colour's, in the language of the day. */
  name: v.fallback(
    v.pipe(
      v.string(),
      v.transform((name) => [...name].slice(0, limits.nameCharacters).join("")),
    ),
    "",
  ),
  color: v.picklist(colors),
  bot: orNull(v.picklist(levels)),
  /** The level that was chosen before a preset set another. */
  chosenLevel: maybe(v.picklist(levels)),
  captain: maybe(v.picklist(captains)),
  child: maybe(v.literal(true)),
  /** How far this seat's goal lies above the table's, where the players have set it. */
  goalOffset: maybe(within({ min: -limits.target.max, max: limits.target.max })),
});

type Member = v.InferOutput<typeof CrewMember>;

export type CrewMember = Pick<Member, "name" | "color" | "bot"> & Partial<Member>;

const defaultCrew = colors
  .slice(0, USUAL_SEATS)
  .map(
    (color, seat): CrewMember =>
      seat === 0
        ? { name: "", color, bot: null }
        : { name: "", color, bot: "normal", captain: captains[seat - 1] },
  );

const Member: v.GenericSchema<unknown, CrewMember> = CrewMember;

const Crew = v.pipe(
  v.array(Member),
  v.check((crew) => limits.playerCounts.includes(crew.length)),
  v.check((crew) => new Set(crew.map(({ color }) => color)).size === crew.length),
);

/** The options that a preset may set. */
const presetOptions = {
  openHands: flag(false),
  showNeeds: flag(false),
  layout: choice(layouts),
  starts: choice(startKinds),
  dice: choice(diceKinds),
  friendlyRobber: flag(false),
  handLimit: v.fallback(within(limits.handLimit), limits.handLimit.default),
};

const PresetOptions = v.object(presetOptions);

export type PresetOptions = v.InferOutput<typeof PresetOptions>;

/** Each field falls back by itself, so that one bad value does not cost the rest. */
const Settings = v.object({
  language: orNull(v.picklist(languages)),
  pace: choice(paces),
  sound: flag(true),
  seating: orNull(v.picklist(seatings)),
  production: flag(false),
  muteBotOffers: flag(false),
  reactions: flag(true),
  voyage: choice(voyageNames),
  scenario: v.fallback(v.string(), defaultScenario),
  crew: v.fallback(Crew, defaultCrew),
  /** People who have left the table, the latest first. They return when there are more again. */
  ashore: v.optional(goodItems(Member), []),
  /** The name last given for a daily board, a challenge or a room. */
  challenger: orNull(Name),
  /** The last one chosen. The goal follows it from one scenario to the next. */
  preset: choice(presets),
  /** What the options were before that preset set them. */
  beforePreset: v.fallback(PresetOptions, v.getFallbacks(PresetOptions)),
  /** Who sat at the table before it became a duel. */
  beforeDuel: v.optional(goodItems(Member), []),
  ...presetOptions,
  countCards: flag(false),
  clock: Clock,
  first: orNull(Count),
  /** The address that the host has typed, if any. */
  relay: v.fallback(v.string(), ""),
  edition: choice(editions),
  /** They stay chosen on a map that they do not suit. */
  expansions: v.optional(goodItems(v.picklist(expansionIds)), []),
  /** Less what an expansion adds to a goal, so that it outlasts switching one on and off. */
  target: orNull(within(limits.target)),
  equalNumbersApart: flag(false),
});

/** What the players have chosen. `null` leaves a choice to the device, the scenario or chance. */
export type Settings = v.InferOutput<typeof Settings>;

export const readSettings = (storage: WebStorage): Settings =>
  v.parse(Settings, fields(storage.read("settings")));

/** Changes only what is given, so that two tabs keep each other's choices. */
export function writeSettings(storage: WebStorage, change: Partial<Settings>): void {
  storage.write("settings", { format: 1, ...readSettings(storage), ...change });
}
