/** What the board offers in Cities & Knights, to whom, and what a tap on any other place is told. */
import { expect, test } from "vitest";
import { ROLL_MS } from "../../../www/art/roll.ts";
import { narrator } from "../../../www/board/describe.ts";
import { keyOf, placesOf } from "../../../www/board/geometry.ts";
import { actionOf, isOption } from "../../../www/board/option.ts";
import { type Action, Game, type Options, type Position, type TableView } from "../../../www/engine/index.ts";
import { timeToFollow } from "../../../www/host/pauses.ts";
import { sceneOf } from "../../../www/mechanics/index.ts";
import { ATTACK_MS } from "../../../www/mechanics/knights/attack.ts";
import { boardChoices, explainMiss, needsPlace } from "../../../www/table/choices.ts";
import { type Context, trayOf } from "../../../www/table/context.ts";
import { chooserOf, pendingPlacement } from "../../../www/table/placements.ts";
import { refusalText } from "../../../www/text/errors.ts";
import { wordsIn } from "../../../www/text/words.ts";
import { sitDown } from "./support.ts";

type Holdings = Position["players"][number];

const [CITY, STRONG, BASIC, RIVAL, FREE] = ["c4:S", "d3:SE", "d3:NW", "d3:S", "d3:N"];
const rich = { brick: 2, wool: 2, grain: 2, ore: 3 };
const cards = [
  "engineer",
  "medicine",
  "merchant",
  "intrigue",
  "bishop",
  "inventor",
  "smith",
  "diplomat",
] as const;
const alone = { players: [{}, { bot: "easy" as const }, { bot: "easy" as const }] };

/** Seat 0 has a knight beside the robber and a weaker rival, whose own road leaves it a way to retreat. */
function realm(own: Holdings = {}, options: Partial<Options> = {}, position: Partial<Position> = {}): Game {
  const players: Holdings[] = [
    {
      cities: [CITY],
      settlements: ["b2:S"],
      roads: ["d3/E", "d3/SE", "d3/NE", "d3/NW", "b2/SE"],
      ...own,
      citiesAndKnights: {
        knights: [{ at: STRONG, strength: 2, active: true }, { at: BASIC }],
        improvements: { politics: 3 },
        ...own.citiesAndKnights,
      },
    },
    {
      cities: ["e2:S"],
      roads: ["e2/SE", "d3/SW"],
      citiesAndKnights: { knights: [{ at: RIVAL }] },
    },
    { cities: ["a2:SE"], roads: ["a3/SW"], citiesAndKnights: { walls: ["a2:SE"] } },
  ];
  return Game.arrange(
    { scenario: "base", players: 3, seed: 1, expansions: ["cities-and-knights"], ...options },
    { robber: "d3", citiesAndKnights: { attacked: true }, ...position, players },
  );
}

const viewOf = (game: Game) => game.view(null) as TableView;
const sorted = (actions: Action[]) =>
  actions.map((action) => JSON.stringify(action, Object.keys(action).sort())).sort();

/** As someone who plays alone reads it. */
function noteIn({ trays, words }: Context): string | undefined {
  const { note } = trays.of(0);
  return note?.secret?.refusal ? refusalText(note.secret.refusal, words) : note?.text(words);
}

/** Every action that some taps lead to. */
function reachable(view: TableView, type: Action["type"], first?: string): Action[] {
  return (pendingPlacement(view, { type, first })?.options ?? []).flatMap(
    (option) => option.action ?? (option.next?.first ? reachable(view, type, option.next.first) : []),
  );
}

test.each([...cards.map((card) => `play-${card}` as const), "build-knight", "build-wall"] as const)(
  "the board offers every legal %s and no other, whatever the hand holds",
  (type) => {
    const holding = realm({
      hand: rich,
      citiesAndKnights: { progress: cards.filter((card) => type === `play-${card}`) },
    });
    const legal = holding.actions(0).filter((action) => action.type === type);
    expect(legal).not.toEqual([]);
    for (const game of [holding, realm()])
      expect(sorted(reachable(viewOf(game), type))).toEqual(sorted(legal));
  },
);

test.each(["move-knight", "chase-robber"] as const)("a knight is offered every legal %s", (type) => {
  const game = realm();
  const legal = game.actions(0).filter((action) => action.type === type);
  expect(legal).not.toEqual([]);
  expect(sorted(reachable(viewOf(game), type, STRONG))).toEqual(sorted(legal));
});

test("a shared board is the same for a rich hand and an empty one, even while the hand shows", async () => {
  const offered = async (own: Holdings, options: Partial<Options> = {}) => {
    const table = await sitDown(realm(own, options));
    await table.press(({ trays }) => trays.uncover(0));
    return boardChoices(table.now()).map((choice) => [
      choice.type,
      actionOf(choice),
      isOption(choice) && choice.quiet,
    ]);
  };
  expect(await offered({ hand: rich })).toEqual(await offered({}));
  expect(await offered({ hand: rich }, alone)).not.toEqual(await offered({}, alone));
});

test("a card's places outlast the hand being covered, and a miss does not tell whether it is held", async () => {
  const notes = [];
  for (const progress of [["merchant" as const], []]) {
    const table = await sitDown(realm({ citiesAndKnights: { progress } }));
    await table.press(({ trays }) => trays.uncover(0));
    await table.press((context) => trayOf(context, 0).chooseOnBoard("play-merchant"));
    await table.press(({ trays }) => trays.cover(0));
    expect(new Set(boardChoices(table.now()).map(({ type }) => type))).toEqual(new Set(["play-merchant"]));
    await table.press((context) => explainMiss(context, "a4"));
    notes.push(table.noteOf(0));
  }
  expect(notes).toEqual(Array(2).fill("Choose one of the marked places."));
});

test("a displaced knight's owner chooses on the board, though another is on turn", async () => {
  const game = realm();
  game.apply(0, { type: "move-knight", from: STRONG, to: RIVAL });
  const context = (await sitDown(game)).now();
  expect([chooserOf(context.view), needsPlace(context)]).toEqual([1, true]);
  expect(boardChoices(context).map(actionOf)).toEqual(game.actions(1));
});

test.each([
  [RIVAL, "White’s basic knight: strength 1, but inactive, so it does not defend."],
  [FREE, "You still need 1 wool and 1 ore."],
  [CITY, "You still need 2 brick."],
])("a tap on %s that chooses nothing is told: %s", async (place, note) => {
  const game = realm({}, alone);
  const table = await sitDown(game);
  const scene = sceneOf(viewOf(game));
  await table.press((context) =>
    explainMiss(
      context,
      placesOf(scene.board.hexes, "corner").find((at) => keyOf(at) === keyOf(place)) ?? "",
    ),
  );
  expect(noteIn(table.now())).toBe(note);
});

test("a purchase that cannot be made says why, and leaves the board as it was", async () => {
  const knights = [{ at: STRONG }, { at: BASIC }];
  for (const [game, note] of [
    [realm({}, alone), "You still need 1 wool and 1 ore."],
    [
      realm({ hand: rich, citiesAndKnights: { knights } }, alone),
      "Both your basic knights are out. Promote one first.",
    ],
    [realm({ hand: rich }, alone, { phase: "roll" }), "Roll the dice first."],
  ] as const) {
    const table = await sitDown(game);
    await table.press((context) => trayOf(context, 0).chooseOnBoard("build-knight"));
    expect([noteIn(table.now()), table.now().trays.buildMode]).toEqual([note, null]);
  }
});

test("a screen reader hears knights, walls and the locked robber", () => {
  const describe = narrator(sceneOf(viewOf(realm({}, {}, { citiesAndKnights: {} }))), wordsIn.en);
  expect(describe({ at: STRONG }, false)).toMatch(/Blue’s strong knight, active$/);
  expect(describe({ at: "a2:SE" }, false)).toMatch(/Orange’s city, Orange’s city wall$/);
  expect(describe({ at: "d3" }, false)).toMatch(/robber, locked until the first attack$/);
});

test("the bots wait until an attack has been staged", () => {
  const game = realm({}, {}, { phase: "roll", citiesAndKnights: { barbarians: 6 } });
  game.apply(0, { type: "roll" }, { dice: [1, 2, 1] });
  expect(timeToFollow(game.history(null))).toBeGreaterThan(ROLL_MS + ATTACK_MS);
});
