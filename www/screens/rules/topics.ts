/** Picks the parts of the help that bear on a game, by its mechanics, so custom maps get help too. */

import type { TableView } from "../../engine/index.ts";
import { askMechanics } from "../../mechanics/index.ts";
import type { Help } from "../../mechanics/mechanic.ts";
import { routeAward } from "../../table/events.ts";
import type { Words } from "../../text/words.ts";
import type { FileRules } from "./file-rules.ts";
import { hasDiscards, suppliesTopic } from "./table-rules.ts";

type Rules = Words["rules"];

function present<Key extends string>(conditions: Partial<Record<Key, unknown>>): Key[] {
  return (Object.keys(conditions) as Key[]).filter((key) => conditions[key]);
}

const hasRobber = (view: TableView) => view.board.robber !== null;

export const mechanicsHelp = (view: TableView, words: Words): Help[] =>
  askMechanics(view, (mechanic, state) => mechanic.help(state, words, view));

export const hasUsualPirate = (view: TableView, special: Help[]): boolean =>
  view.board.pirate !== null && !special.some(({ replacesPirate }) => replacesPirate);

/** A gold field without a number is only scenery. */
export const mayProduceGold = ({ board, mechanics }: TableView, file: FileRules): boolean =>
  board.hexes.some(({ terrain, number }) => terrain === "gold" && number !== null) ||
  (Boolean(mechanics.fog?.left) && file.fogHidesGold);

const bareLand = ({ board }: TableView) =>
  board.hexes.filter(({ terrain, number }) => number === null && terrain !== "sea" && terrain !== "fog");

function closedLandRule(view: TableView): keyof Rules["usual"] | false {
  const closed = view.board.regions.flatMap(({ role, hexes }) => (role === "closed" ? hexes : []));
  const bare = bareLand(view).map(({ at }) => at);
  return (
    closed.length > 0 &&
    (closed.toSorted().join() === bare.toSorted().join() ? "bareLandIsClosed" : "closedLand")
  );
}

/** Each topic is a heading and its rules. */
export function commonTopics(view: TableView, file: FileRules, special: Help[], words: Words): string[][] {
  const { headings, usual, opening, seven, gentleSeven } = words.rules;
  const { ships, longestRoute, largestArmy } = view.scenario;
  const wording: Required<Help>["rewrites"] = Object.assign(
    {},
    usual,
    ...special.map((help) => help.rewrites),
  );
  const say = (...rules: (keyof typeof usual | false)[]) =>
    rules.flatMap((rule) => (rule && wording[rule]) || []);
  const added = (heading: keyof Required<Help>["additions"]) =>
    special.flatMap(({ additions }) => additions?.[heading] ?? []);
  const roles = new Set(view.board.regions.map(({ role }) => role));
  return [
    [headings.points, ...say("points", "win")],
    [
      headings.setup,
      opening(file.openingRounds),
      ...added("setup"),
      ...say(
        roles.has("foreign") && "startAtHome",
        ships && (file.mustStartWithShip ? "mustStartWithShip" : "mayStartWithShip"),
      ),
    ],
    [
      headings.turn,
      ...say("roll", bareLand(view).some(({ terrain }) => terrain !== "desert") && "bareLand", "act"),
    ],
    [headings.building, ...say("building", closedLandRule(view))],
    [headings.ships, ...(ships ? say("buildShips", "moveShips") : [])],
    [headings.trading, ...say("playerTrade", "bankTrade")],
    [headings.gold, ...say(mayProduceGold(view, file) && "gold")],
    [
      headings.seven,
      ...(hasDiscards(view) ? [seven(view.houseRules.handLimit + 1), ...added("seven")] : [gentleSeven]),
    ],
    [headings.robber, ...say(hasRobber(view) && "robber")],
    [
      headings.pirate,
      ...(hasUsualPirate(view, special)
        ? say(hasRobber(view) ? "pirate" : "pirateAlone", "pirateBlocks")
        : []),
    ],
    [
      headings.cards,
      ...say("playCards", "pointCards", ships ? "routeBuilding" : "roadBuilding", "otherCards"),
    ],
    [routeAward(view, words), ...say(longestRoute && "longestRoute")],
    [words.terms.award["largest-army"], ...say(largestArmy && "largestArmy")],
    [...suppliesTopic(view, words), ...added("supplies")],
  ].filter((topic) => topic.length > 1);
}

/** What a player of the usual game would look for in vain. */
export function absences(view: TableView, special: Help[], words: Words): string[] {
  const { ships, longestRoute, largestArmy } = view.scenario;
  return present({
    route: !longestRoute && ships,
    road: !longestRoute && !ships,
    army: !largestArmy,
    robber: !hasRobber(view),
    pirate: ships && view.board.pirate === null && !special.some(({ replacesPirate }) => replacesPirate),
  }).map((thing) => words.rules.absent[thing]);
}
