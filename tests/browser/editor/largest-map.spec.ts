import { expect } from "@playwright/test";
import { Game } from "hexshore/engine";
import { openTable } from "../support/table.ts";
import { hardBotsOnLargestMap, largestMap } from "./largest-map.ts";
import { click, draft, expectPlayable, importFile, openEditor, step, test } from "./support.ts";

test("the editor reaches the last hex of a 12 by 12 map, and goes no further", async ({ page }) => {
  await openEditor(page);
  await importFile(page, largestMap);
  await expectPlayable(page);
  await step(page, "rows", 1);
  await step(page, "columns", 1);
  await click(page, "l12");
  const { cells } = await draft(page);
  expect(Object.keys(cells)).toHaveLength(144);
  expect(cells.l12).toMatch(/^F\d/);
});

test("hard bots play a 12 by 12 map to its target on the page @full", async ({ page }) => {
  test.slow();
  const table = await openTable(page, Game.create(hardBotsOnLargestMap));
  await page.locator("[slot=ending]").waitFor({ timeout: 0 });
  const { ending, board } = (await table.game()).view(null);
  expect({ ending, hexes: board.hexes.length }).toEqual({ ending: "target", hexes: 144 });
});
