/** What every guided game is made of, and how one is run. */

import type { TemplateResult } from "lit";
import {
  type Action,
  type Chance,
  type GameEvent,
  hint,
  type PlayerOptions,
  type TableView,
} from "../../engine/index.ts";
import { type Opening, ScriptedGame } from "../../session/hosting.ts";
import type { Guide } from "../../table/settings.ts";
import type { Words } from "../../text/words.ts";

export const LEARNER = 0;

export type Step<Name extends string = string> = {
  name: Name;
  /** What the learner is to do, which is also the hint: the engine finds its reason. Without one, the neighbours are playing. */
  move?: Action;
  /** What else the learner may do. */
  allows?(action: Action): boolean;
  /** Whether this event completes the step. */
  ends(event: GameEvent): boolean;
  marked?: string[];
  control?: Guide["control"];
};

/** A step in pictures, with an arrow from each group to the next: what you have, and what comes of it. */
export type Pictures = TemplateResult[][];

export type Course<Name extends string = string> = {
  steps: Step<Name>[];
  /** Each is a heading, then its words. */
  text(words: Words): { steps: Record<Name, string[]>; done: string[] };
  pictures: Record<Name, (view: TableView) => Pictures>;
  opening(players: PlayerOptions[]): Opening;
  /** The outcome of an action that is about to be taken. */
  chance(action: Action, view: TableView): Chance | undefined;
  neighborsMove(view: TableView): Action;
};

export const rollStep = <Name extends string>(name: Name): Step<Name> => ({
  name,
  move: { type: "roll" },
  ends: ({ type }) => type === "rolled",
  control: "roll",
});

export const beginsLearnersTurn = (event: GameEvent): boolean =>
  event.type === "turn-started" && event.seat === LEARNER;

/** Undefined once all are done. Read from the log, so that an undo steps back too. */
export function stepAfter({ steps }: Course, log: readonly GameEvent[]): Step | undefined {
  const played = log.filter(({ step }) => step > 0);
  return steps[played.reduce((done, event) => (steps[done]?.ends(event) ? done + 1 : done), 0)];
}

/** An offer to both neighbours waits for the learner to pick one. */
function nextMove(course: Course, { view, log }: ScriptedGame): Action {
  const [offer] = view.offers;
  if (offer) return { type: "confirm", offer: offer.id, with: 1 };
  const move = stepAfter(course, log)?.move;
  if (!move) throw new Error("The learner has no move to make");
  return move;
}

export const lessonPlayers = ({ terms: { color } }: Words): PlayerOptions[] => [
  { name: color.red, color: "red" },
  { name: color.blue, color: "blue", bot: "easy" },
  { name: color.orange, color: "orange", bot: "easy" },
];

/** From the first step, or from the `save` of a lesson under way. */
export function arrangeLesson(
  course: Course,
  words: Words,
  save: string | undefined,
  changed: () => void,
): ScriptedGame {
  const game: ScriptedGame = new ScriptedGame(
    save ?? course.opening(lessonPlayers(words)),
    {
      chance: (action) => course.chance(action, game.view),
      botAction: course.neighborsMove,
      botPauseMs: 1000,
      hint: async (view) => hint(view, nextMove(course, game)),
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
