/** Picks the parts of the help that bear on a game, by its mechanics, so custom maps get help too. */

import type { TableView } from "../../engine/index.ts";
import { askMechanics } from "../../mechanics/index.ts";
import type { Help } from "../../mechanics/mechanic.ts";
import type { Words } from "../../text/words.ts";

type Rules = Words["rules"];

function present<Key extends string>(conditions: Partial<Record<Key, unknown>>): Key[] {
  return (Object.keys(conditions) as Key[]).filter((key) => conditions[key]);
}

const hasRobber = (view: TableView) => view.board.robber !== null;

export const mechanicsHelp = (view: TableView, words: Words): Help[] =>
  askMechanics(view, (mechanic, state) => mechanic.help(state, words));

export const hasUsualPirate = (view: TableView, special: Help[]): boolean =>
  view.board.pirate !== null && !special.some(({ replacesPirate }) => replacesPirate);

/** Fog may hide a gold field. */
export const mayHaveGold = ({ board }: TableView): boolean =>
  board.hexes.some(({ terrain }) => terrain === "gold" || terrain === "fog");

/** Each topic is a heading and its rules. */
export function commonTopics(view: TableView, special: Help[], { rules }: Words): string[][] {
  const { scenario } = view;
  return present<keyof Rules["topics"]>({
    points: true,
    setup: true,
    turn: true,
    building: true,
    ships: scenario.ships,
    trading: true,
    gold: mayHaveGold(view),
    seven: true,
    robber: hasRobber(view),
    pirate: hasUsualPirate(view, special),
    cards: true,
    longestRoute: scenario.longestRoute,
    largestArmy: scenario.largestArmy,
  }).map((topic) => rules.topics[topic]);
}

/** What the game's edition says where the editions differ, the scenario's own points first. */
export function editionNotes(view: TableView, words: Words): string[] {
  const { id, ships, longestRoute } = view.scenario;
  const among = (conditions: Partial<Record<keyof Rules["differences"], boolean>>) =>
    present(conditions).map((difference) => words.rules.differences[difference]);
  return [
    ...among({
      target: id === "four-islands" || id === "forgotten-tribe",
      coastalStart: id === "four-islands" || id === "fog-islands",
    }),
    ...mechanicsHelp(view, words).flatMap(({ differences = [] }) => differences),
    ...among({
      robberStart: id === "cloth-for-catan",
      frame: ships,
      theft: hasRobber(view),
      routeTie: longestRoute,
      spiral: id === "base",
    }),
  ].flatMap((versions) => versions[view.edition === "korean" ? 0 : 1] ?? []);
}
