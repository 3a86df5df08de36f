/** What each edition says, on the points that the engine finds to bear on a game. */

import {
  type Edition,
  type EditionDifference,
  editionDifferences,
  type Layout,
  scenarioToml,
  type TableView,
} from "../../engine/index.ts";
import type { Words } from "../../text/words.ts";
import { mechanicsHelp } from "./topics.ts";

export type Versions = Record<Edition, string>;

function sentences(difference: EditionDifference, view: TableView, words: Words): string[] {
  const text = words.rules.differences;
  switch (difference.rule) {
    case "target":
      return [difference.korean, difference.english].map(text.target);
    case "robber-start":
      return [difference.korean, difference.english].map(([terrain, number]) =>
        text.robberStart(words.terms.terrain[terrain], number),
      );
    case "route-tie":
      return view.scenario.ships ? text.routeTie : text.roadTie;
    case "coastal-start":
      return text.coastalStart;
    case "map":
    case "frame":
    case "theft":
    case "spiral":
      return text[difference.rule];
    default:
      return mechanicsHelp(view, words).flatMap(({ differences }) => differences?.[difference.rule] ?? []);
  }
}

/** `toml` is the game's scenario. */
export function editionNotes(view: TableView, toml: string, layout: Layout, words: Words): Versions[] {
  const [{ id }, players] = [view.scenario, view.players.length];
  // A dealt map has lost what its file said of the other edition.
  const file = id ? scenarioToml(id, players) : toml;
  return editionDifferences(file, players, layout, view.scenario.expansions?.[0]).flatMap((difference) => {
    const [korean, english] = sentences(difference, view, words);
    return korean && english ? { korean, english } : [];
  });
}
