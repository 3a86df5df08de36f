/** Names for the maps that are kept in the gallery, each unlike every other there. */
import { failure } from "../engine/errors.ts";
import { checkScenario, readDraft } from "../engine/index.ts";
import type { KeptMap, KeptMaps } from "../storage/maps.ts";
import { type Words, wordsIn } from "../text/words.ts";
import { scenarioIds, scenarioName } from "./catalog.ts";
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

export function requirePlayable(toml: string): void {
  const problems = checkScenario(toml);
  if (problems.length > 0) {
    throw failure("bad-scenario", problems.map(({ message }) => message).join("\n"), { problems });
  }
}

/** Keeps a playable scenario, unless it is kept already. Undefined if the browser refuses. */
export function keepMap(maps: KeptMaps, toml: string): KeptMap | undefined {
  const kept = maps.find(toml);
  if (kept) return kept;
  const nameIn = (file: string) => readDraft(file).scenario.name;
  const others: Named[] = [...maps.list(), ...extras.map(({ toml }) => ({ name: nameIn(toml), copy: 1 }))];
  const isTaken = (map: Named) =>
    Object.values(wordsIn).some((words) =>
      [
        ...scenarioIds.map((id) => words.scenarios.names[id]),
        ...others.map((other) => mapCaption(other, words)),
      ].includes(mapCaption(map, words)),
    );
  const map = { toml, name: nameIn(toml), copy: 1 };
  while (isTaken(map)) map.copy++;
  return maps.add(map);
}
