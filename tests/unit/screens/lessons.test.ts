import init, { Game, type GameEvent, type View } from "hexshore/engine";
import { expect, test } from "vitest";
import {
  type Course,
  guideFor,
  LEARNER,
  lessonPlayers,
  stepAfter,
} from "../../../www/screens/lesson/course.ts";
import { courses } from "../../../www/screens/lesson/courses.ts";
import { wordsIn } from "../../../www/text/words.ts";

await init();

/** The learner's view as a step begins, and the events until the next one does. */
type Scene = { view: View; events: GameEvent[] };

function played(course: Course): { scenes: Record<string, Scene>; end: View } {
  const { options, position } = course.opening(lessonPlayers(wordsIn.en));
  const game = position ? Game.arrange(options, position) : Game.create(options);
  const scenes: Record<string, Scene> = {};
  for (let step = course.steps[0]; step; step = stepAfter(course, game.history(null))) {
    const view = game.view(LEARNER);
    const [seat = LEARNER] = view.waitingFor;
    const action = seat === LEARNER ? step.move : course.neighborsMove(view);
    if (!action) throw new Error(`The learner is asked in ${step.name}, which has no move`);
    if (seat === LEARNER) expect(guideFor(step).allows?.(action, seat), step.name).toBe(true);
    const scene = scenes[step.name] ?? { view, events: [] };
    scene.events.push(...game.apply(seat, action, course.chance(action, view)));
    scenes[step.name] = scene;
  }
  return { scenes, end: game.view(LEARNER) };
}

test.each(Object.entries(courses))(
  "the lesson %s goes through every step to the learner's win",
  (_, course) => {
    const { scenes, end } = played(course);
    for (const words of Object.values(wordsIn))
      expect(Object.keys(scenes)).toEqual(Object.keys(course.text(words).steps));
    expect(end.winners).toEqual([LEARNER]);
  },
);

test("what the lesson of Cities & Knights says is true of its game", () => {
  const { scenes, end } = played(courses["cities-and-knights"]);
  const text = wordsIn.en.knights.lesson;
  const happens = (name: keyof typeof text.steps, ...events: object[]) =>
    expect(scenes[name]?.events, name).toEqual(
      expect.arrayContaining(events.map((event) => expect.objectContaining(event))),
    );
  /** Checks the words too, so that neither can change alone. */
  const says = (name: keyof typeof text.steps, claim: string) => {
    expect(text.steps[name][1]).toContain(claim);
    const view = scenes[name]?.view;
    const [own, realm] = [view?.players[LEARNER], view?.citiesAndKnights?.players[LEARNER]];
    const knight = view?.citiesAndKnights?.knights.find(({ seat }) => seat === LEARNER);
    return expect({ ...view?.citiesAndKnights, own, realm, knight }, name);
  };
  const paid = (cards: object) => ({ paid: expect.objectContaining(cards) });

  happens("roll", { type: "event-rolled", face: "ship" }, { type: "barbarians-advanced" });
  says("improve", "a lumber and a paper").toMatchObject({ own: { hand: { lumber: 1, paper: 1 } } });
  happens("roll", { seat: LEARNER, resource: "lumber", hex: "c4" }, { resource: "paper", hex: "c4" });
  says("recruit", "a wool and an ore").toMatchObject({ costs: { knight: { wool: 1, ore: 1 } } });
  says("activate", "costs a grain").toMatchObject({ costs: { activation: { grain: 1 } } });
  says("pass", "cannot act").toMatchObject({ knight: { acts: { cannotAct: "just-activated" } } });
  happens("pass", { type: "barbarians-advanced" });
  says("gate", "a red 1 or 2").toMatchObject({
    realm: { improvements: [{ level: 1, draws: [1, 2] }, {}, {}] },
  });
  says("play", "Irrigation").toMatchObject({ own: { progress: [{ card: "irrigation", cannotPlay: null }] } });
  happens("chase", { type: "robber-moved", to: "b2" });
  expect(end.board.hexes.find(({ at }) => at === "b2")?.terrain).toBe("hills");
  says("steal", "inactive").toMatchObject({ knight: { active: false } });
  says("promote", "cities: 3. Blue's knight and yours make only 2").toMatchObject({
    barbarians: { strength: 3, defence: 1 },
    knight: { strength: 1 },
  });
  happens("wall", { type: "wall-built", ...paid({ brick: 2 }) });
  says("wall", "your last 9 are safe").toMatchObject({ own: { handSize: 9 + 2 }, realm: { handLimit: 7 } });
  says("brace", "2 steps away").toMatchObject({
    barbarians: { position: 5, steps: 7 },
    own: { handSize: 9, atRisk: 0 },
  });
  says("attack", "3 against 3").toMatchObject({ barbarians: { position: 6, strength: 3, defence: 3 } });
  happens(
    "attack",
    { type: "barbarians-attacked", repelled: true },
    { type: "defender-named", seat: LEARNER },
  );
  says("excel", "4 cloth").toMatchObject({
    barbarians: { defence: 0 },
    own: { hand: { cloth: 4 }, score: { defender: 1 } },
  });
  says("metropolis", "2 more points").toMatchObject({
    own: { points: (end.players[LEARNER]?.points ?? 0) - 2 },
  });
  const whole = Game.create({ scenario: "base", players: 3, expansions: ["cities-and-knights"] }).view(null);
  expect(text.done[1]).toContain(`goes to ${whole.target} points`);
});
