import type { View } from "../../engine.ts";
import type { RulesText } from "./text/index.ts";

/** Picks the parts of the help that bear on a game, by its mechanics, so custom maps get help too. */

type Difference = keyof RulesText["differences"];

function present<Key extends string>(conditions: Partial<Record<Key, unknown>>): Key[] {
  return (Object.keys(conditions) as Key[]).filter((key) => conditions[key]);
}

const hasRobber = (view: View) => view.board.robber !== null;

/** Each topic is a heading and its rules. */
export function specialTopics({ mechanics }: View, text: RulesText): string[][] {
  const { islandBonus, ...others } = mechanics;
  const topics = present(others).map((mechanic) => text.topics[mechanic]);
  return islandBonus ? [...topics, text.islandBonus(islandBonus.points)] : topics;
}

export function commonTopics(view: View, text: RulesText): string[][] {
  const { scenario, board, mechanics } = view;
  return present<keyof RulesText["topics"]>({
    points: true,
    setup: true,
    turn: true,
    building: true,
    ships: scenario.ships,
    trading: true,
    gold: mechanics.fog || board.hexes.some(({ terrain }) => terrain === "gold"),
    seven: true,
    robber: hasRobber(view),
    pirate: board.pirate !== null && !mechanics.fleet,
    cards: true,
    longestRoute: scenario.longestRoute,
    largestArmy: scenario.largestArmy,
  }).map((topic) => text.topics[topic]);
}

/** What the game's edition says where the editions differ, the scenario's own points first. */
export function editionNotes(view: View, text: RulesText): string[] {
  const { scenario, mechanics } = view;
  return present<Difference>({
    target: scenario.id === "four-islands" || scenario.id === "forgotten-tribe",
    coastalStart: scenario.id === "four-islands" || scenario.id === "fog-islands",
    chip: mechanics.gifts,
    emptyVillages: mechanics.cloth,
    robberStart: scenario.id === "cloth-for-catan",
    attack: mechanics.fortresses,
    extraShips: mechanics.fortresses,
    raid: mechanics.fleet,
    sevenTheft: mechanics.fleet,
    claim: mechanics.wonders,
    frame: scenario.ships,
    theft: hasRobber(view),
    routeTie: scenario.longestRoute,
    spiral: scenario.id === "base",
  }).map((difference) => text.differences[difference][view.edition === "korean" ? 0 : 1]);
}
