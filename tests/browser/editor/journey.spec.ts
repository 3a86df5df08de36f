import { expect } from "@playwright/test";
import { scriptFrom } from "../support/script.ts";
import { Table } from "../support/table.ts";
import {
  brush,
  click,
  drag,
  expectPlayable,
  fixChance,
  openEditor,
  press,
  step,
  switchOn,
  tab,
  test,
} from "./support.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a map with two mechanics is drawn, shared, and played from its link to a win @full", async ({
  page,
  browser,
  baseURL,
}) => {
  test.slow();
  await fixChance(page);
  await openEditor(page);
  const strokes = {
    forest: "b1 b2 b3",
    fields: "c1 c2 c3",
    hills: "d1 d2 d3",
    pasture: "e1 e2 e3",
    mountains: "f1 f2 f3",
    gold: "c5 d5",
  };
  for (const [terrain, hexes] of Object.entries(strokes)) {
    await brush(page, terrain);
    await drag(page, hexes);
  }
  await tab(page, "harbors");
  await click(page, "c1/W f3/SE");
  await tab(page, "areas");
  await click(page, "d2");
  await brush(page, "foreign");
  await click(page, "c5");
  await tab(page, "mechanics");
  await switchOn(page, "island-bonus");
  await switchOn(page, "fog");
  await drag(page, "e4 e5 f4");
  await tab(page, "details");
  await page.locator("input[name=name]").fill("Goldmist");
  await step(page, "target", -6);
  await expectPlayable(page);
  await press(page, "share");
  const link = await page.locator("input[name=link]").inputValue();

  const profile = await browser.newContext({
    baseURL,
    locale: "en",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  const guest = await profile.newPage();
  await fixChance(guest);
  await guest.goto(link);
  await expect(guest.locator("#chosen")).toHaveText("Goldmist");
  for (const seat of await guest.locator(".company select").all()) await seat.selectOption({ index: 0 });
  await press(guest, "start");

  const table = await Table.at(guest);
  const opening = table.mirror.view(null);
  expect(opening).toMatchObject({
    phase: "setup",
    target: 6,
    pieces: [],
    mechanics: { fog: { left: 3 }, islandBonus: { points: 2 } },
  });
  expect(opening.board.regions).toContainEqual({ role: "foreign", hexes: ["c5", "d5"] });
  expect(opening.board.harbors).toHaveLength(2);
  await table.playAll(scriptFrom(table.mirror.save()).moves);

  await guest.locator("[slot=ending]").waitFor();
  const { ending, winners, players } = (await table.game()).view(null);
  expect(ending).toBe("target");
  expect(winners.map((seat) => (players[seat]?.points ?? 0) >= 6)).toEqual([true]);
  await profile.close();
});
