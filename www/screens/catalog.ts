import { isRefusal } from "../engine/errors.ts";
import type { Edition, Options, ScenarioId, ScenarioView, TableView } from "../engine/index.ts";
import { builtInPreview } from "../engine/previews.ts";
import { viewOfDeal } from "../host/games.ts";
import type { KeptMap, KeptMaps } from "../storage/maps.ts";
import type { Words } from "../text/words.ts";
import { wordsIn } from "../text/words.ts";
import { extras, translated } from "./extras.ts";
import { shortened } from "./names.ts";

/** A scenario on offer. Its key is what the settings remember. */
export type Listing = { key: string; scenario: Options["scenario"]; kept?: KeptMap };

/** In the engine's order. Its own list is slow to get at start-up, because it reads every board. */
export const scenarioIds = Object.keys(wordsIn.en.scenarios.names) as ScenarioId[];

export const mapKey = ({ id }: KeptMap): string => `map:${id}`;

export function listings({ custom, maps }: { custom: string | null; maps: KeptMaps }): Listing[] {
  const builtIn = scenarioIds.map((id) => ({ key: id, scenario: id }));
  const ours = extras.map(({ key, toml }) => ({ key, scenario: { toml } }));
  const kept = maps.list().map((map) => ({ key: mapKey(map), scenario: { toml: map.toml }, kept: map }));
  return [...builtIn, ...ours, ...kept, ...(custom ? [{ key: "custom", scenario: { toml: custom } }] : [])];
}

export function scenarioName({ id, name }: Pick<ScenarioView, "id" | "name">, words: Words): string {
  return id ? words.scenarios.names[id] : shortened(translated("name", name, words)) || words.screens.custom;
}

export function scenarioBlurb({ id, description }: ScenarioView, words: Words): string {
  return id ? words.scenarios.blurbs[id] : translated("description", description, words);
}

type Sample = { scenario: Options["scenario"]; players: number; edition: Edition };

const previews = new Map<string, TableView>();
const previewLimit = 64;

/** A scenario as it opens, with as many of `players` as it allows. */
export function preview(sample: Sample): TableView {
  const key = JSON.stringify([sample.scenario, sample.players, sample.edition]);
  if (previews.size > previewLimit) previews.clear();
  const view = previews.get(key) ?? deal(sample);
  previews.set(key, view);
  return view;
}

function deal(sample: Sample): TableView {
  const { scenario, players: wanted, edition } = sample;
  const dealt = typeof scenario === "string" && builtInPreview(scenario, wanted, edition);
  try {
    return dealt || viewOfDeal({ ...sample, seed: 1 });
  } catch (error) {
    const players = isRefusal(error) && error.code === "bad-player-count" ? error.allowed[0] : undefined;
    if (players === undefined || players === wanted) throw error;
    return deal({ ...sample, players });
  }
}
