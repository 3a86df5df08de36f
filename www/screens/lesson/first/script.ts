/** The first guided game: from an empty board of Heading for New Shores to a win, in two turns. */

import type { Action, TableView } from "../../../engine/index.ts";
import type { Words } from "../../../text/words.ts";
import { beginsLearnersTurn, type Course, LEARNER, rollStep, type Step } from "../course.ts";

export type Name = keyof Words["lesson"]["steps"];

/** Names as the engine gives them, so that they can be compared with its actions. */
export const places = {
  inland: "e1:SE",
  firstRoad: "e1/E",
  port: "e4:S",
  oldShip: "f3/E",
  nextRoad: "d1/SW",
  coast: "e4/SE",
  strait: "e5/SW",
  farShore: "e5:S",
};

/** By seat. The learner rolls 8s and the neighbours a 10 and an 11. All of them pay the learner. */
export const rolls = [
  [3, 5],
  [4, 6],
  [5, 6],
];

/** By seat, in the order of placing. Each neighbour's second settlement brings the wool that the learner will want. */
const openings = [[], ["g2:N", "g2/NW", "c2:SE", "c2/E"], ["g3:N", "g3/NE", "e2:N", "e2/NE"]];

function neighborsMove({ prompt, offers, pieces, active }: TableView): Action {
  const [offer] = offers;
  if (offer) return { type: "accept", offer: offer.id };
  if (prompt.phase !== "setup") return { type: prompt.phase === "roll" ? "roll" : "end-turn" };
  const at = openings[active]?.[pieces.filter(({ seat }) => seat === active).length] ?? "";
  return { type: prompt.piece === "settlement" ? "build-settlement" : "build-road", at };
}

const build = (name: Name, piece: "road" | "ship" | "settlement", at: string): Step<Name> => ({
  name,
  move: { type: `build-${piece}`, at },
  ends: (event) => event.type === "built",
  marked: [at],
});

const only = (cards: Record<string, number | undefined>, kind: string) =>
  cards[kind] === 1 && Object.entries(cards).every(([other, count]) => other === kind || !count);

const steps: Step<Name>[] = [
  build("settle", "settlement", places.inland),
  build("firstRoad", "road", places.firstRoad),
  // The second seat places last before the learner does again.
  {
    name: "neighbors",
    ends: (event) => event.type === "built" && event.piece === "road" && event.at === "c2/E",
  },
  build("port", "settlement", places.port),
  build("firstShip", "ship", places.oldShip),
  rollStep("roll"),
  build("road", "road", places.nextRoad),
  {
    name: "pass",
    move: { type: "end-turn" },
    ends: ({ type }) => type === "turn-started",
    control: "end-turn",
  },
  { name: "watch", ends: beginsLearnersTurn },
  rollStep("rollAgain"),
  {
    name: "trade",
    move: { type: "offer", give: { brick: 1 }, get: { wool: 1 }, to: [1] },
    allows: (action) =>
      action.type === "offer"
        ? only(action.give, "brick") && only(action.get, "wool")
        : action.type === "confirm" || action.type === "withdraw",
    ends: ({ type }) => type === "traded",
    control: "hand",
  },
  build("ship", "ship", places.coast),
  {
    name: "sail",
    move: { type: "move-ship", from: places.oldShip, to: places.strait },
    ends: ({ type }) => type === "ship-moved",
    marked: [places.oldShip, places.strait],
  },
  build("land", "settlement", places.farShore),
];

export const script = {
  steps,
  text: ({ lesson }) => lesson,
  opening: (players) => ({
    options: { scenario: "new-shores", players, target: 5, first: LEARNER, seed: 1 },
  }),
  chance: ({ type }, { active }) => (type === "roll" ? { dice: rolls[active] } : undefined),
  neighborsMove,
} satisfies Partial<Course<Name>>;
