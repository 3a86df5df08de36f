import type { Action, GameEvent, TableView } from "../../engine/index.ts";
import { arrangeGame } from "../../host/games.ts";
import type { Host } from "../../host/host.ts";
import type { Guide } from "../../table/settings.ts";
import type { Words } from "../../text/words.ts";

/** The guided game: a few moves on Heading for New Shores, from two points to a win. */

const learner = 0;

/** Names as the engine gives them, so that they can be compared with its actions. */
const places = {
  roadEnd: "d3:S",
  coast: "e4/SE",
  oldShip: "f3/E",
  strait: "e5/SW",
  farShore: "e5:S",
};

/** The neighbours roll a 10 and an 11, and the learner an 8. All three pay the learner. */
const rolls = [
  [3, 5],
  [4, 6],
  [5, 6],
];

function neighborsMove({ phase, offers }: TableView): Action {
  const [offer] = offers;
  if (offer) return { type: "accept", offer: offer.id };
  return { type: phase === "roll" ? "roll" : "end-turn" };
}

export function arrangeLesson({ terms }: Words): Host {
  const { red, blue, orange } = terms.color;
  const players = [
    { name: red, color: "red" as const },
    { name: blue, color: "blue" as const, bot: "easy" as const },
    { name: orange, color: "orange" as const, bot: "easy" as const },
  ];
  return arrangeGame(
    { scenario: "new-shores", players, target: 6, first: learner, seed: 1 },
    {
      players: [
        {
          settlements: ["e4:S", "e1:SE"],
          roads: ["e4/SW", "e3/E", "e1/E"],
          ships: [places.oldShip],
          hand: { lumber: 1, brick: 1, wool: 1, grain: 1 },
        },
        { settlements: ["c2:SE", "g2:N"], roads: ["c2/E", "g2/NW"], hand: { wool: 2 } },
        { settlements: ["e2:N", "g3:N"], roads: ["e2/NE", "g3/NE"], hand: { wool: 2 } },
      ],
    },
    {
      chance: ({ type }, seat) => (type === "roll" ? { dice: rolls[seat] } : undefined),
      botAction: neighborsMove,
    },
  );
}

export type Step = {
  name: keyof Words["lesson"]["steps"];
  allows(action: Action): boolean;
  /** Whether this event completes the step. */
  ends(event: GameEvent): boolean;
  marked?: string[];
  control?: Guide["control"];
};

const build = (name: Step["name"], type: "build-ship" | "build-settlement", at: string): Step => ({
  name,
  allows: (action) => action.type === type && action.at === at,
  ends: (event) => event.type === "built",
  marked: [at],
});

const only = (cards: Record<string, number | undefined>, kind: string) =>
  cards[kind] === 1 && Object.entries(cards).every(([other, count]) => other === kind || !count);

export const steps: Step[] = [
  build("settle", "build-settlement", places.roadEnd),
  {
    name: "pass",
    allows: ({ type }) => type === "end-turn",
    ends: ({ type }) => type === "turn-started",
    control: "end-turn",
  },
  {
    name: "watch",
    allows: () => false,
    ends: (event) => event.type === "turn-started" && event.seat === learner,
  },
  {
    name: "roll",
    allows: ({ type }) => type === "roll",
    ends: ({ type }) => type === "rolled",
    control: "roll",
  },
  {
    name: "trade",
    allows: (action) =>
      action.type === "offer"
        ? only(action.give, "brick") && only(action.get, "wool")
        : action.type === "confirm" || action.type === "withdraw",
    ends: ({ type }) => type === "traded",
    control: "hand",
  },
  build("ship", "build-ship", places.coast),
  {
    name: "sail",
    allows: (action) =>
      action.type === "move-ship" && action.from === places.oldShip && action.to === places.strait,
    ends: ({ type }) => type === "ship-moved",
    marked: [places.oldShip, places.strait],
  },
  build("land", "build-settlement", places.farShore),
];

/** How many steps are done. Read from the log, so that an undo steps back too. */
export function stepsDone(log: readonly GameEvent[]): number {
  const played = log.filter(({ step }) => step > 0);
  return played.reduce((done, event) => (steps[done]?.ends(event) ? done + 1 : done), 0);
}

export const guideFor = (step: Step | undefined): Guide => ({
  allows: (action) => step?.allows(action) ?? false,
  marked: step?.marked,
  control: step?.control,
});
