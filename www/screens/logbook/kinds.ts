import { html, nothing } from "lit";
import { expansionHooks } from "../../mechanics/index.ts";
import { type Kind, ofKind, type Played } from "../../records/figures.ts";
import type { Words } from "../../text/words.ts";
import { segments } from "../../ui/controls.ts";

/** The kinds to choose from, by their labels. Games that are all of one kind leave no choice. */
export function kindsAmong(games: Played[], words: Words): Map<Kind, string> {
  const played = expansionHooks.filter(({ id }) => ofKind(games, id).length > 0);
  const [first] = played;
  if (!first || ofKind(games, "plain").length === 0) return new Map();
  return new Map<Kind, string>([
    ["all", words.logbook.allGames],
    ["plain", first.text(words).without],
    ...played.map(({ id, text }): [Kind, string] => [id, text(words).name]),
  ]);
}

export const kindChoice = (
  kinds: Map<Kind, string>,
  chosen: Kind,
  choose: (kind: Kind) => void,
  words: Words,
) =>
  kinds.size > 0
    ? html`<div class="kinds">${segments({
        name: "games",
        legend: words.logbook.which,
        values: [...kinds.keys()],
        chosen,
        label: (kind) => kinds.get(kind),
        choose,
      })}</div>`
    : nothing;
