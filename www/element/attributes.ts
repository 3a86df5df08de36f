import { expansionIds } from "../engine/expansions.ts";
import type { Edition, Expansion, Layout, Level, ScenarioId } from "../engine/index.ts";
import { limits } from "../engine/limits.ts";
import { levels } from "../engine/players.ts";
import { scenarioIds } from "../engine/previews.ts";
import type { Pace } from "../protocol/pace.ts";
import { RelayAddress } from "../room/invitation.ts";
import type { BadAttribute } from "../screens/services/notices.ts";
import { parsed } from "../storage/schemas.ts";
import { editions, layouts, paces } from "../storage/settings.ts";
import { oneOf } from "../storage/web-storage.ts";
import { type Language, languages, matchLanguage } from "../text/language.ts";

/** The attributes that choose a game. */
export const gameAttributes = ["scenario", "players", "layout", "edition", "seed", "src", "expansions"];

export type Attributes = {
  scenario: ScenarioId | undefined;
  /** `null` is a person. */
  players: (Level | null)[] | undefined;
  layout: Layout | undefined;
  edition: Edition | undefined;
  expansions: Expansion[] | undefined;
  seed: number | undefined;
  src: string | undefined;
  bad: BadAttribute[];
};

const wordsOf = (value: string) => value.split(/\s*,\s*|\s+/);

function parsePlayers(value: string): (Level | null)[] | undefined {
  const words = wordsOf(value);
  const known = words.every((word) => word === "human" || oneOf(levels, word));
  if (!known || !limits.playerCounts.includes(words.length)) return undefined;
  return words.map((word) => oneOf(levels, word) ?? null);
}

function parseExpansions(value: string): Expansion[] | undefined {
  if (value === "none") return [];
  const words = wordsOf(value);
  const known = words.every((word) => oneOf(expansionIds, word));
  return known ? expansionIds.filter((id) => words.includes(id)) : undefined;
}

function parseSeed(value: string): number | undefined {
  return /^\d+$/.test(value) && Number.isSafeInteger(Number(value)) ? Number(value) : undefined;
}

const tidy = (value: string | null) => value?.trim().toLowerCase() ?? "";

export const paceAttribute = (element: Element): Pace | undefined =>
  oneOf(paces, tidy(element.getAttribute("pace")));

export const languageAttribute = (element: Element): Language | undefined =>
  matchLanguage(tidy(element.getAttribute("lang")));

/** Not tidied like the others, since case matters in a path. */
export const relayAttribute = (element: Element): string | undefined =>
  parsed(RelayAddress, element.getAttribute("relay")?.trim());

/** Reads every attribute and lists all the bad ones. An empty one counts as absent. */
export function readAttributes(element: Element): Attributes {
  const bad: BadAttribute[] = [];
  function read<T>(name: string, expected: string, parse: (value: string) => T | undefined) {
    const value = element.getAttribute(name) ?? "";
    if (tidy(value) === "") return undefined;
    const parsed = parse(tidy(value));
    if (parsed === undefined) bad.push({ name, value, expected });
    return parsed;
  }
  const choice = <T>(name: string, allowed: readonly T[]) =>
    read(name, allowed.join(" | "), (value) => oneOf(allowed, value));

  choice("pace", paces);
  read("relay", "wss://…", () => relayAttribute(element));
  read("lang", languages.join(" | "), matchLanguage);
  return {
    scenario: choice("scenario", scenarioIds),
    players: read(
      "players",
      `${Math.min(...limits.playerCounts)}–${Math.max(...limits.playerCounts)} × (${["human", ...levels].join(" | ")})`,
      parsePlayers,
    ),
    layout: choice("layout", layouts),
    edition: choice("edition", editions),
    expansions: read("expansions", [...expansionIds, "none"].join(" | "), parseExpansions),
    seed: read("seed", `0 … ${Number.MAX_SAFE_INTEGER}`, parseSeed),
    src: element.getAttribute("src")?.trim() || undefined,
    bad,
  };
}
