/** Names that we gave, and a game keeps in the language in which it began. They are shown in today's. */

import type { Captain, Color, TableView } from "../engine/index.ts";
import { type Words, wordsIn } from "./words.ts";

type Named = { name: string; color: Color; captain?: Captain | undefined };

/** What a seat is called unless it has been named. */
export const givenName = ({ color, captain }: Omit<Named, "name">, words: Words): string =>
  captain ? words.captains.cast[captain].name : words.terms.color[color];

/** A player who is called by their colour or their captain is called so in `words`, unless another has that name. */
export function withColorNames<Player extends Named>(players: readonly Player[], words: Words): Player[] {
  return players.map((player) => {
    const name = givenName(player, words);
    const isGiven = Object.values(wordsIn).some((each) => givenName(player, each) === player.name);
    return isGiven && players.every((other) => other.name !== name) ? { ...player, name } : player;
  });
}

const titlesIn = ({ scenarios }: Words): Partial<Record<string, string>> => ({
  ...scenarios.names,
  ...scenarios.extraNames,
});

/** A scenario file's name, translated if it is the English name of one of ours. */
export function ownTitle(name: string, words: Words): string {
  const [key = ""] = Object.entries(titlesIn(wordsIn.en)).find(([, english]) => english === name) ?? [];
  return titlesIn(words)[key] ?? name;
}

const lastWorded = new WeakMap<TableView, { words: Words; worded: TableView }>();

/** The same object for the same view and words, since the page redraws what has changed identity. */
export function withGivenNames(view: TableView, words: Words): TableView {
  const last = lastWorded.get(view);
  if (last?.words === words) return last.worded;
  const players = withColorNames(view.players, words);
  const name = ownTitle(view.scenario.name, words);
  const isSame =
    name === view.scenario.name && players.every((player, seat) => player === view.players[seat]);
  const worded = isSame ? view : { ...view, players, scenario: { ...view.scenario, name } };
  lastWorded.set(view, { words, worded });
  return worded;
}
