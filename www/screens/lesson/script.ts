/** The guided game: from an empty board of Heading for New Shores to a win, in two turns. */

import { type Action, type GameEvent, hint, type TableView } from "../../engine/index.ts";
import { ScriptedGame } from "../../session/hosting.ts";
import type { Guide } from "../../table/settings.ts";
import type { Words } from "../../text/words.ts";

const learner = 0;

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

export type Step = {
  name: keyof Words["lesson"]["steps"];
  /** What the learner is to do, which is also the hint: the engine finds its reason. Without one, the neighbours are playing. */
  move?: Action;
  /** What else the learner may do. */
  allows?(action: Action): boolean;
  /** Whether this event completes the step. */
  ends(event: GameEvent): boolean;
  marked?: string[];
  control?: Guide["control"];
};

const build = (name: Step["name"], piece: "road" | "ship" | "settlement", at: string): Step => ({
  name,
  move: { type: `build-${piece}`, at },
  ends: (event) => event.type === "built",
  marked: [at],
});

const roll = (name: Step["name"]): Step => ({
  name,
  move: { type: "roll" },
  ends: ({ type }) => type === "rolled",
  control: "roll",
});

const only = (cards: Record<string, number | undefined>, kind: string) =>
  cards[kind] === 1 && Object.entries(cards).every(([other, count]) => other === kind || !count);

export const steps: Step[] = [
  build("settle", "settlement", places.inland),
  build("firstRoad", "road", places.firstRoad),
  // The second seat places last before the learner does again.
  {
    name: "neighbors",
    ends: (event) => event.type === "built" && event.piece === "road" && event.at === "c2/E",
  },
  build("port", "settlement", places.port),
  build("firstShip", "ship", places.oldShip),
  roll("roll"),
  build("road", "road", places.nextRoad),
  {
    name: "pass",
    move: { type: "end-turn" },
    ends: ({ type }) => type === "turn-started",
    control: "end-turn",
  },
  { name: "watch", ends: (event) => event.type === "turn-started" && event.seat === learner },
  roll("rollAgain"),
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

/** How many steps are done. Read from the log, so that an undo steps back too. */
export function stepsDone(log: readonly GameEvent[]): number {
  const played = log.filter(({ step }) => step > 0);
  return played.reduce((done, event) => (steps[done]?.ends(event) ? done + 1 : done), 0);
}

/** An offer to both neighbours waits for the learner to pick one. */
function nextMove({ view, log }: ScriptedGame): Action {
  const [offer] = view.offers;
  if (offer) return { type: "confirm", offer: offer.id, with: 1 };
  const move = steps[stepsDone(log)]?.move;
  if (!move) throw new Error("The learner has no move to make");
  return move;
}

/** From the first step, or from the `save` of a lesson under way. */
export function arrangeLesson({ terms }: Words, save: string | undefined, changed: () => void): ScriptedGame {
  const { red, blue, orange } = terms.color;
  const players = [
    { name: red, color: "red" as const },
    { name: blue, color: "blue" as const, bot: "easy" as const },
    { name: orange, color: "orange" as const, bot: "easy" as const },
  ];
  const game: ScriptedGame = new ScriptedGame(
    save ?? { scenario: "new-shores", players, target: 5, first: learner, seed: 1 },
    {
      chance: ({ type }, seat) => (type === "roll" ? { dice: rolls[seat] } : undefined),
      botAction: neighborsMove,
      botPauseMs: 1000,
      hint: async (view) => hint(view, nextMove(game)),
    },
    changed,
  );
  return game;
}

const isSame = (action: Action, move: Action) =>
  Object.entries(move).every(([key, value]) => Reflect.get(action, key) === value);

export const guideFor = (step: Step | undefined): Guide => ({
  allows: (action) => step?.allows?.(action) ?? (step?.move ? isSame(action, step.move) : false),
  marked: step?.marked,
  control: step?.control,
});
