/** The dice of a game: the usual two, unless a mechanic brings its own. */

import { redDie, whiteDie } from "../art/dice.ts";
import type { TableView } from "../engine/index.ts";
import { askMechanics } from "../mechanics/index.ts";
import type { Die, Roll } from "../mechanics/mechanic.ts";
import type { Words } from "../text/words.ts";

const FACES = [1, 2, 3, 4, 5, 6];

/** The last roll, as it lies on the table. */
export function restingRoll(view: TableView, words: Words): Roll | undefined {
  const { lastRoll } = view;
  if (!lastRoll) return undefined;
  const [own] = askMechanics(view, ({ dice }, state) => dice?.resting(state, lastRoll, words));
  const dice = lastRoll.map((value, index) => ({ value, look: index === 0 ? whiteDie : redDie }));
  return own ?? { dice, label: words.table.rolled(...lastRoll) };
}

/** The real dice to tap in, when the engine asks for so many, or else for a whole roll. */
export function diceToEnter(view: TableView, words: Words, count?: number): Die[] {
  const [own] = askMechanics(view, ({ dice }, state) => dice?.toEnter(state, words, count));
  const usual = [whiteDie, redDie].map((look, index) => ({
    look,
    faces: FACES.map((value) => ({ value, label: words.table.dieShows(index + 1, value) })),
  }));
  return own ?? usual.slice(0, count);
}
