import { ownTitle } from "../text/given-names.ts";
import type { Words } from "../text/words.ts";

type Field = "name" | "description";

const files = import.meta.glob<string>("../../scenarios/extra/*.toml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Our own scenarios. To the engine they are files like any other, with English words. */
export const extras = Object.entries(files).map(([path, toml]) => ({
  key: path.replace(/.*\/|\.toml$/g, ""),
  toml,
}));

/** A scenario file's name or description, translated if it is still exactly one of ours. */
export function translated(field: Field, text: string, words: Words): string {
  if (field === "name") return ownTitle(text, words);
  const extra = extras.find(({ toml }) => toml.includes(`${field} = "${text}"`));
  return (extra && words.scenarios.extraBlurbs[extra.key]) || text;
}
