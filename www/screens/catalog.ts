import type { Edition, Expansion, Options, ScenarioView } from "../engine/index.ts";
import { expansionFit, readDraft } from "../engine/index.ts";
import { limits } from "../engine/limits.ts";
import { builtInFit, builtInPreview, type Preview, scenarioIds } from "../engine/previews.ts";
import { expansionHooks } from "../mechanics/index.ts";
import { viewOfDeal } from "../session/reading.ts";
import type { KeptMap } from "../storage/maps.ts";
import { isolated } from "../text/isolate.ts";
import type { Words } from "../text/words.ts";
import { extras, translated } from "./extras.ts";
import { shortened } from "./names.ts";

/** A scenario on offer. Its key is what the settings remember. */
export type Listing = { key: string; scenario: Options["scenario"]; kept?: KeptMap };

export const mapKey = ({ id }: KeptMap): string => `map:${id}`;

export function listings(maps: KeptMap[], custom: string | null): Listing[] {
  const builtIn = scenarioIds.map((id) => ({ key: id, scenario: id }));
  const ours = extras.map(({ key, toml }) => ({ key, scenario: { toml } }));
  const kept = maps.map((map) => ({ key: mapKey(map), scenario: { toml: map.toml }, kept: map }));
  return [...builtIn, ...ours, ...kept, ...(custom ? [{ key: "custom", scenario: { toml: custom } }] : [])];
}

export function scenarioName({ id, name }: Pick<ScenarioView, "id" | "name">, words: Words): string {
  return id ? words.scenarios.names[id] : shortened(translated("name", name, words)) || words.screens.custom;
}

/** A scenario and what is laid over it. Stored and received expansions are any word, since a later release may add some. */
type Played = Pick<ScenarioView, "id" | "name"> & { expansions?: readonly string[] | undefined };

/** Those that this release knows. */
export const expansionsIn = ({ expansions = [] }: Pick<Played, "expansions">) =>
  expansionHooks.filter(({ id }) => expansions.includes(id));

export const expansionNames = (played: Pick<Played, "expansions">, words: Words): string[] =>
  expansionsIn(played).map(({ text }) => text(words).name);

export const gameName = (played: Played, words: Words): string =>
  [scenarioName(played, words), ...expansionNames(played, words)].join(" · ");

export function scenarioBlurb({ id, description }: ScenarioView, words: Words): string {
  return id ? words.scenarios.blurbs[id] : isolated(translated("description", description, words));
}

type Sample = { scenario: Options["scenario"]; players: number; edition: Edition };

const CACHE_LIMIT = 64;

function cached<Question, Answer>(work: (question: Question) => Answer): (question: Question) => Answer {
  const answers = new Map<string, Answer>();
  return (question) => {
    const key = JSON.stringify(question);
    if (answers.size > CACHE_LIMIT) answers.clear();
    const answer = answers.get(key) ?? work(question);
    answers.set(key, answer);
    return answer;
  };
}

/** The numbers of players that a scenario serves, in rising order. */
export const playerCounts = cached((scenario: Options["scenario"]): number[] =>
  typeof scenario === "string" ? limits.playerCounts : readDraft(scenario.toml).scenario.players.toSorted(),
);

/** A scenario as it opens, with seats for `players` or as near to that as it allows. */
export const preview = cached(({ scenario, players: wanted, edition }: Sample): Preview => {
  const served = playerCounts(scenario);
  const players = served.find((count) => count >= wanted) ?? Math.max(...served);
  const built = typeof scenario === "string" && builtInPreview(scenario, players, edition);
  return built || viewOfDeal({ scenario, players, edition, seed: 1 });
});

/** A preview with the goals that an expansion brings, or else with what keeps it off this map. */
export const expandedPreview = cached(
  ({ expansions, ...sample }: Sample & { expansions: Expansion[] }): Preview => {
    const [plain, [expansion], { scenario, edition }] = [preview(sample), expansions, sample];
    if (!expansion) return plain;
    const players = plain.players.length;
    const { obstacle, target, ...figures } =
      (typeof scenario === "string" && builtInFit(scenario, players, edition, expansion)) ||
      expansionFit({ scenario, players, edition, expansions });
    if (obstacle) return { ...plain, obstacle };
    const raise = target - plain.target;
    return { ...plain, target, raise, scenario: { ...plain.scenario, ...figures, expansions } };
  },
);
