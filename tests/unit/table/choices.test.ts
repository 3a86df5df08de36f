/** What the board offers, and what a tap on any other place is told. */
import { expect, test } from "vitest";
import { Game, type Piece, type Position } from "../../../www/engine/index.ts";
import { boardChoices, boardMarks, explainMiss } from "../../../www/table/choices.ts";
import { arranged } from "../host/support.ts";
import { sitDown } from "./support.ts";

const SHIP = "b4/SW";

async function inNewShores(piece: Piece | null, position: Partial<Position> = {}) {
  const sailor = { settlements: ["c4:N"], ships: [SHIP], hand: { lumber: 2, wool: 2 } };
  const game = Game.arrange(
    { scenario: "new-shores", players: 3, seed: 1 },
    { players: [sailor, {}, {}], ...position },
  );
  const table = await sitDown(game);
  await table.press(({ trays }) => trays.set({ buildMode: piece && { piece } }));
  return table;
}

test("while ships are to be built, an old ship can still be lifted", async () => {
  const choices = boardChoices((await inNewShores("ship")).now());
  expect(new Set(choices.map(({ type }) => type))).toEqual(new Set(["build-ship", "move-ship"]));
  expect(choices).toContainEqual(expect.objectContaining({ type: "move-ship", from: SHIP }));
});

test("while roads are to be built, a tap on one's own ship is answered as a road", async () => {
  const table = await inNewShores("road");
  await table.press((context) => explainMiss(context, SHIP));
  expect(table.noteOf(0)).toBe("That place is taken.");
});

const bots = [{ bot: "easy" as const }, { bot: "easy" as const }];

test.each([
  { way: "alone", options: { players: [{}, ...bots] }, settings: {}, marks: "specks" },
  { way: "with open hands", options: {}, settings: { openHands: true }, marks: "specks" },
  { way: "passing", options: {}, settings: { seating: "pass" as const }, marks: "none" },
  { way: "around", options: {}, settings: { seating: "around" as const }, marks: "none" },
])("$way, the board has faint pieces only once a piece is chosen", async ({ options, settings, marks }) => {
  const table = await sitDown(arranged(options), settings);
  expect(boardMarks(table.now())).toBe(marks);
  await table.press(({ trays }) => trays.set({ buildMode: { piece: "road" } }));
  expect(boardMarks(table.now())).toBe("pieces");
});

test("an unmarked board still offers every place, and marks those of a lifted ship", async () => {
  const table = await inNewShores(null);
  expect(boardMarks(table.now())).toBe("none");
  const types = boardChoices(table.now()).map(({ type }) => type);
  expect(new Set(types)).toEqual(new Set(["build-road", "build-ship", "build-city", "move-ship"]));
  await table.press(({ trays }) => trays.set({ ship: SHIP }));
  expect(boardMarks(table.now())).toBe("pieces");
});
