/** Presets set options and nothing else, so each can be changed afterwards. */

import type { Level } from "../../engine/index.ts";
import { limits } from "../../engine/limits.ts";
import { type CrewMember, type Preset, type Settings, USUAL_SEATS } from "../../storage/settings.ts";
import { isPerson, reseat, seated } from "./seats.ts";

const standard = { friendlyRobber: false, handLimit: limits.handLimit.default };

/** What each preset sets, beside the goal and the seats. */
const options = {
  standard,
  duel: { friendlyRobber: true, handLimit: 9, dice: "deck" },
  family: {
    friendlyRobber: true,
    handLimit: limits.handLimit.max,
    openHands: true,
    showNeeds: true,
    starts: "printed",
  },
} satisfies Record<Preset, Partial<Settings>>;

const usual = { ...standard, dice: "random", openHands: false, showNeeds: false, starts: "placed" };

const keptOptions = (settings: Settings, preset: Preset) =>
  Object.entries(options[preset]).filter(([name, value]) => settings[name as keyof Settings] === value);

/** Takes back what the present preset set, but not what the players have changed since. */
const undone = (settings: Settings): Partial<Settings> =>
  Object.fromEntries(
    keptOptions(settings, settings.preset).map(([name]) => [name, usual[name as keyof typeof usual]]),
  );

function crewFor(settings: Settings, preset: Preset): CrewMember[] {
  if (preset === "duel") return seated(settings, 2);
  const wasAlone = settings.preset === "duel" && settings.crew.filter(isPerson).length === 1;
  return wasAlone ? seated(settings, USUAL_SEATS) : settings.crew;
}

export function withPreset(settings: Settings, preset: Preset): Partial<Settings> {
  const levelFor = (bot: Level): Level => {
    if (preset === "family") return "easy";
    return settings.preset === "family" && bot === "easy" ? "normal" : bot;
  };
  const seats = reseat(settings, crewFor(settings, preset));
  return {
    ...undone(settings),
    ...options[preset],
    // The printed pieces belong to the printed map.
    ...(preset === "family" ? { layout: "printed" } : {}),
    ...seats,
    crew: seats.crew.map((member) => ({
      ...member,
      bot: member.bot && levelFor(member.bot),
      goalOffset: undefined,
    })),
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
  const isKept = keptOptions(settings, preset).length === Object.keys(options[preset]).length;
  return isKept && target === null && (preset !== "duel" || seats === 2) ? preset : undefined;
}
