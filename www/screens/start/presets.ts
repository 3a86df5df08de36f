/** Presets set options and nothing else, so each can be changed afterwards. Leaving one gives back what it replaced. */

import { limits } from "../../engine/limits.ts";
import {
  type CrewMember,
  type Preset,
  type PresetOptions,
  type Settings,
  USUAL_SEATS,
} from "../../storage/settings.ts";
import { isPerson, reseat, seated } from "./seats.ts";

/** What each preset sets, beside the goal and the seats. */
const options: Record<Preset, Partial<PresetOptions>> = {
  standard: { friendlyRobber: false, handLimit: limits.handLimit.default },
  duel: { friendlyRobber: true, handLimit: 9, dice: "deck" },
  family: {
    friendlyRobber: true,
    handLimit: limits.handLimit.max,
    openHands: true,
    showNeeds: true,
    starts: "printed",
    // The printed pieces belong to the printed map.
    layout: "printed",
  },
};

const namesSetBy = (preset: Preset) => Object.keys(options[preset]) as (keyof PresetOptions)[];

/** The options without the present preset. What the players have changed since stays as they have it. */
function undone(settings: Settings): PresetOptions {
  const { preset, beforePreset } = settings;
  const isPresets = (name: keyof PresetOptions) =>
    preset !== "standard" && settings[name] === options[preset][name];
  const names = Object.keys(beforePreset) as (keyof PresetOptions)[];
  return Object.fromEntries(
    names.map((name) => [name, (isPresets(name) ? beforePreset : settings)[name]]),
  ) as PresetOptions;
}

/** A family's bots are easy. Afterwards each has its own level again. */
function atLevel(member: CrewMember, from: Preset, to: Preset): CrewMember {
  const { bot, chosenLevel } = member;
  if (!bot) return member;
  const own = from === "family" && bot === "easy" ? (chosenLevel ?? "normal") : bot;
  return to === "family"
    ? { ...member, bot: "easy", chosenLevel: own }
    : { ...member, bot: own, chosenLevel: undefined };
}

function crewFor(settings: Settings, preset: Preset): CrewMember[] {
  if (preset === "duel") return seated(settings, 2);
  if (settings.preset !== "duel") return settings.crew;
  const { crew, beforeDuel } = settings;
  const isSeated = ({ color }: CrewMember) => crew.some((member) => member.color === color);
  // The two stay as they are now, unless they are no longer two of those.
  if (beforeDuel.filter(isSeated).length === crew.length)
    return beforeDuel.map((before) => crew.find(({ color }) => color === before.color) ?? before);
  return crew.filter(isPerson).length === 1 ? seated(settings, USUAL_SEATS) : crew;
}

export function withPreset(settings: Settings, preset: Preset): Partial<Settings> {
  const [beforePreset, seats] = [undone(settings), reseat(settings, crewFor(settings, preset))];
  const crew = seats.crew.map((member) => atLevel(member, settings.preset, preset));
  const beforeDuel =
    settings.preset === "duel"
      ? settings.beforeDuel
      : settings.crew.map((member) => atLevel(member, settings.preset, "duel"));
  return {
    ...beforePreset,
    ...options[preset],
    ...seats,
    crew,
    beforePreset,
    beforeDuel,
    preset,
    target: null,
  };
}

/** A third player ends a duel. */
export function withCrew(settings: Settings, crew: CrewMember[]): Partial<Settings> {
  const endsDuel = settings.preset === "duel" && crew.length > 2;
  return {
    ...(endsDuel ? { ...undone(settings), preset: "standard", target: null } : {}),
    ...reseat(settings, crew),
  };
}

/** The preset that the options amount to, if they have not been changed since it was chosen. */
export function presetInForce(settings: Settings, seats: number): Preset | undefined {
  const { preset, target } = settings;
  const isKept = namesSetBy(preset).every((name) => settings[name] === options[preset][name]);
  return isKept && target === null && (preset !== "duel" || seats === 2) ? preset : undefined;
}
