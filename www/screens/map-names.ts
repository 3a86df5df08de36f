/** Names for the maps that are kept in the gallery, each unlike every other there. */
import { readDraft } from "../engine/index.ts";
import { scenarioIds } from "../engine/previews.ts";
import type { KeptMap } from "../storage/maps.ts";
import { type Words, wordsIn } from "../text/words.ts";
import { scenarioName } from "./catalog.ts";
import { extras } from "./extras.ts";
import { shortened } from "./names.ts";

/** What a card of the gallery has room for, with a number after it. */
const CARD_CHARACTERS = 24;

const numbered = (name: string, copy: number) => (copy > 1 ? `${name} (${copy})` : name);

type Named = Pick<KeptMap, "name" | "copy">;

export const mapTitle = ({ name, copy }: Named, words: Words): string =>
  numbered(scenarioName({ id: null, name }, words), copy);

export const mapCaption = ({ name, copy }: Named, words: Words): string =>
  numbered(shortened(scenarioName({ id: null, name }, words), CARD_CHARACTERS), copy);

/** Playable scenarios, named so that none looks like another in the gallery, in any language. */
export function withDistinctNames(tomls: string[], kept: KeptMap[]): Omit<KeptMap, "id">[] {
  const nameIn = (toml: string) => readDraft(toml).scenario.name;
  const languages = Object.values(wordsIn);
  const captions = (map: Named) => languages.map((words) => `${words.language} ${mapCaption(map, words)}`);
  const taken = new Set([
    ...languages.flatMap((words) =>
      scenarioIds.map((id) => `${words.language} ${words.scenarios.names[id]}`),
    ),
    ...[...kept, ...extras.map(({ toml }) => ({ name: nameIn(toml), copy: 1 }))].flatMap(captions),
  ]);
  const lastCopy = new Map<string, number>();
  return tomls.map((toml) => {
    const name = nameIn(toml);
    const map = { toml, name, copy: lastCopy.get(name) ?? 1 };
    while (captions(map).some((caption) => taken.has(caption))) map.copy++;
    for (const caption of captions(map)) taken.add(caption);
    lastCopy.set(name, map.copy);
    return map;
  });
}
