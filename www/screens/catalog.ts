import { Game, type Options, type ScenarioId, type ScenarioView, type View } from "../engine.ts";
import { isRefusal } from "../table/refusal.ts";
import type { Language } from "../text/language.ts";
import { terms } from "../text/terms.ts";
import { extras, translated } from "./extras.ts";
import { rulesText } from "./rules/text/index.ts";
import { screenText } from "./text/index.ts";

/** A scenario on offer. Its key is what the settings remember. */
export type Listing = { key: string; scenario: Options["scenario"] };

/** In the engine's order. Its own list is slow to get at start-up, because it reads every board. */
export const scenarioIds = Object.keys(terms.en.scenario) as ScenarioId[];

export function listings(custom: string | null): Listing[] {
  const builtIn = scenarioIds.map((id) => ({ key: id, scenario: id }));
  const ours = extras.map(({ key, toml }) => ({ key, scenario: { toml } }));
  return [...builtIn, ...ours, ...(custom ? [{ key: "custom", scenario: { toml: custom } }] : [])];
}

export function scenarioName({ id, name }: Pick<ScenarioView, "id" | "name">, language: Language): string {
  return id
    ? terms[language].scenario[id]
    : translated("name", name, language) || screenText[language].custom;
}

export function scenarioBlurb({ id, description }: ScenarioView, language: Language): string {
  return id ? rulesText[language].blurbs[id] : translated("description", description, language);
}

/** Takes what is wanted from a game that nobody will play, and frees it. */
export function glance(game: Game): View {
  const view = game.view(null);
  game.free();
  return view;
}

type Sample = Pick<Options, "scenario" | "edition"> & { players: number };

const previews = new Map<string, View>();
const previewLimit = 64;

/** A scenario as it opens, with as many of `players` as it allows. */
export function preview(sample: Sample): View {
  const key = JSON.stringify([sample.scenario, sample.players, sample.edition]);
  if (previews.size > previewLimit) previews.clear();
  const view = previews.get(key) ?? deal(sample);
  previews.set(key, view);
  return view;
}

function deal(sample: Sample): View {
  try {
    return glance(Game.create({ ...sample, seed: 1 }));
  } catch (error) {
    const players = isRefusal(error) && error.code === "bad-player-count" ? error.allowed[0] : undefined;
    if (players === undefined || players === sample.players) throw error;
    return deal({ ...sample, players });
  }
}
