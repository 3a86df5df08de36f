/** The guided game of Cities & Knights: three turns from the middle of a game on the base board. */

import type { Action, GameEvent, Position } from "../../../engine/index.ts";
import type { Words } from "../../../text/words.ts";
import { beginsLearnersTurn, type Course, rollStep, type Step } from "../course.ts";

export type Name = keyof Words["knights"]["lesson"]["steps"];

/** Names as the engine gives them, so that they can be compared with its actions. */
const places = {
  /** On the forest 3, the fields 4 and the pasture 5. */
  city: "c4:S",
  knight: "d3:SE",
  robber: "d3",
  bluesHills: "b2",
};

/** As `chance.dice` has the event die. */
const [SHIP, SCIENCE, TRADE, POLITICS] = [1, 4, 5, 6];

/** By turn: red, yellow and event. The learner has every third, and nobody else ever draws a card. */
export const rolls = [
  [1, 2, SHIP],
  [3, 2, SHIP],
  [5, 4, POLITICS],
  [2, 1, SCIENCE],
  [6, 2, TRADE],
  [4, 6, SHIP],
  [1, 4, SHIP],
] as const;

/** The barbarians have been once before, so that the robber can be chased. */
const position: Position = {
  phase: "roll",
  robber: places.robber,
  citiesAndKnights: { barbarians: 3, attacked: true },
  players: [
    {
      cities: [places.city],
      settlements: ["d2:S"],
      roads: ["d3/E", "d2/SE"],
      hand: { wool: 1, grain: 1, cloth: 2 },
      citiesAndKnights: { improvements: { trade: 3 } },
    },
    {
      cities: ["a2:SE"],
      settlements: ["a4:S"],
      roads: ["a3/SW", "a4/SE"],
      hand: { brick: 2 },
      citiesAndKnights: { knights: [{ at: "a3:S", active: true }] },
    },
    { cities: ["c1:SE"], settlements: ["c5:SE"], roads: ["c2/SW", "c5/SE"] },
  ],
};

const doing = (
  name: Name,
  move: Action,
  end: GameEvent["type"],
  pointer: Partial<Step<Name>>,
): Step<Name> => ({
  name,
  move,
  ends: ({ type }) => type === end,
  ...pointer,
});

/** Its words stay up while the neighbours play, which is the time to read them. */
const passing = (name: Name): Step<Name> => ({
  name,
  move: { type: "end-turn" },
  ends: beginsLearnersTurn,
  control: "end-turn",
});

const [atKnight, atCity] = [{ marked: [places.knight] }, { marked: [places.city] }];
const activation: Action = { type: "activate-knight", at: places.knight };

const steps: Step<Name>[] = [
  rollStep("roll"),
  doing("improve", { type: "improve", track: "science" }, "improved", { control: "science" }),
  doing("recruit", { type: "build-knight", at: places.knight }, "knight-built", atKnight),
  doing("activate", activation, "knight-activated", atKnight),
  passing("pass"),
  rollStep("gate"),
  doing("play", { type: "play-irrigation" }, "progress-played", { control: "progress" }),
  doing("chase", { type: "chase-robber", at: places.knight, to: places.bluesHills }, "knight-chased", {
    marked: [places.knight, places.bluesHills],
  }),
  doing("steal", { type: "steal", from: 1 }, "stole", {}),
  doing("promote", { type: "promote-knight", at: places.knight }, "knight-promoted", atKnight),
  doing("reactivate", activation, "knight-activated", atKnight),
  doing("wall", { type: "build-wall", at: places.city }, "wall-built", atCity),
  passing("brace"),
  rollStep("attack"),
  doing("excel", { type: "improve", track: "trade" }, "improved", { control: "trade" }),
  doing("metropolis", { type: "place-metropolis", at: places.city }, "metropolis-placed", atCity),
];

export const script = {
  steps,
  text: ({ knights }) => knights.lesson,
  opening: (players) => ({
    options: { scenario: "base", players, expansions: ["cities-and-knights"], target: 6, seed: 1 },
    position,
  }),
  chance: ({ type }, { turn }) =>
    type === "roll"
      ? { dice: [...(rolls[turn - 1] ?? [])], progress: ["irrigation"] }
      : { resources: ["brick"] },
  neighborsMove: ({ phase }) => ({ type: phase === "roll" ? "roll" : "end-turn" }),
} satisfies Partial<Course<Name>>;
