/** What the board offers, and what a tap on any other place is told. */
import { expect, test } from "vitest";
import { Game, type Piece, type Position } from "../../../www/engine/index.ts";
import { boardChoices, explainMiss } from "../../../www/table/choices.ts";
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
