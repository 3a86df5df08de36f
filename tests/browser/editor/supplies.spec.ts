import { expect } from "@playwright/test";
import { Game, scenarioToml } from "hexshore/engine";
import { radio } from "../screens/support.ts";
import {
  brush,
  click,
  draft,
  expectPlayable,
  importFile,
  openEditor,
  press,
  step,
  storedToml,
  switchOn,
  tab,
  test,
  verdict,
} from "./support.ts";

test("a map gets its own pieces and cards, and a warning when they put the goal out of reach", async ({
  page,
}) => {
  const seldom = "With 4 players, games seldom reach the goal of 22 points. Choose 13 or fewer, or add land.";
  await openEditor(page);
  await importFile(page, scenarioToml("base", 4).replace("target = 10", "target = 22"));
  await expect(verdict(page)).toHaveText(seldom);
  await tab(page, "numbers");
  await switchOn(page, "equal_apart");
  await tab(page, "details");
  await page.locator("[data-supplies] summary").click();
  await step(page, "bank", 1);
  await step(page, "deck.monopoly", -1);
  await step(page, "pieces.cities", -1);
  await expect(verdict(page)).toHaveText("Nobody can reach the goal of 22 points: 20 is the most.");
  await expectPlayable(page);
  expect(await draft(page)).toMatchObject({ numbers: { equal_apart: true } });
  const view = Game.create({ scenario: { toml: await storedToml(page) }, players: 4 }).view(null);
  expect([view.bank.ore, view.deckSize, view.players[0]?.supply.city]).toEqual([20, 24, 3]);

  await step(page, "pieces.cities", 1);
  expect(await draft(page)).not.toHaveProperty("pieces");
  await press(page, "usual-supplies");
  expect(await storedToml(page)).not.toMatch(/bank|deck/);
  await expect(verdict(page)).toHaveText(seldom);
});

test("a map is for any counts from 2 to 6 but never none, and each colour in play needs a line", async ({
  page,
}) => {
  await openEditor(page, "pirate-islands");
  await tab(page, "mechanics");
  await expect(radio(page, "brush", "green-settlement")).toHaveCount(0);
  await tab(page, "details");
  for (const count of ["5", "2", "3", "4", "5"]) await radio(page, "players", count).click();
  await expect(radio(page, "players", "5")).toBeChecked();
  expect((await draft(page)).players).toEqual([5]);
  await press(page, "problems");
  await expect(page.locator("[data-code=line-missing]")).toBeVisible();
  await tab(page, "mechanics");
  await expect(radio(page, "brush", "green-settlement")).toHaveCount(1);
});

test("the calm hex and the lighthouse corners are placed on the boards for six @full", async ({ page }) => {
  await openEditor(page);
  await importFile(page, scenarioToml("pirate-islands", 6));
  await tab(page, "mechanics");
  await brush(page, "calm");
  // The second is not on the path.
  await click(page, "c4 b2");
  expect(await draft(page)).toHaveProperty("mechanics.fleet.calm", "c4");
  await expectPlayable(page);
  await tab(page, "terrain");
  await brush(page, "blank");
  await click(page, "c4");
  expect(await draft(page)).toHaveProperty("mechanics.fleet", { path: expect.not.arrayContaining(["c4"]) });

  await importFile(page, scenarioToml("wonders", 4));
  await tab(page, "mechanics");
  await brush(page, "lighthouse");
  await click(page, "d3:N");
  const { wonders } = Game.create({ scenario: { toml: await storedToml(page) }, players: 4 }).view(
    null,
  ).mechanics;
  expect(wonders?.list.find(({ id }) => id === "lighthouse")?.corners).toHaveLength(1);
});

test("bots test a map for six, and then for five @full", async ({ page }) => {
  await openEditor(page);
  await importFile(page, scenarioToml("base", 6).replace("target = 10", "target = 4"));
  await press(page, "test");
  await expect(page.locator("[data-report=wins] li")).toHaveCount(6);
  await expect(page.locator("[data-report=wins] li").last()).toContainText("Sixth");
  await radio(page, "bots", "5").check();
  await expect(page.locator("[data-report=wins] li")).toHaveCount(5);
});
