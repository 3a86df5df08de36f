import type { Scenario } from "../../engine/index.ts";
import { scenarioIds } from "../../engine/previews.ts";
import { oneOf } from "../../storage/web-storage.ts";
import type { Words } from "../../text/words.ts";
import { wordsIn } from "../../text/words.ts";
import { translated } from "../extras.ts";
import { shortened } from "../names.ts";

/** A built-in's file has its English name. */
export function titleOf({ scenario, name }: Scenario, words: Words): string {
  const id = oneOf(scenarioIds, scenario);
  return id && name === wordsIn.en.scenarios.names[id]
    ? words.scenarios.names[id]
    : shortened(translated("name", name, words)) || words.editor.untitled;
}
