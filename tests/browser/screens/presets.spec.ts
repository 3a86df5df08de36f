import { expect, type Page } from "@playwright/test";
import { scenarios } from "hexshore/engine";
import { distance, pointOf } from "../../../www/board/geometry.ts";
import { duelGoals } from "../../../www/screens/start/duel-goals.ts";
import { languages } from "../../../www/text/language.ts";
import { seriousViolations } from "./axe.ts";
import { allSizes, misfits } from "./fit.ts";
import aids from "./fixtures/aids-1.json" with { type: "json" };
import entry from "./fixtures/entry-1.json" with { type: "json" };
import {
  chooseFile,
  downloaded,
  newGame,
  openAs,
  press,
  radio,
  storeGame,
  table,
  test,
  viewOf,
} from "./support.ts";

const people = (page: Page, count: number) => radio(page, "people", String(count)).check();
const preset = (page: Page, name: string) => radio(page, "preset", name).check();
const kind = (page: Page, seat: number) => page.locator("select[name=kind]").nth(seat);
const names = (page: Page) => page.locator("input[name=name]");

const aidsAtTable = (page: Page) =>
  page
    .locator("hexshore-table")
    .evaluate(({ openHands, showNeeds }: HTMLElementTagNameMap["hexshore-table"]) => [openHands, showNeeds]);

const standard = { friendlyRobber: false, handLimit: 7 };

test("one tap seats six people, and those who leave come back with their names", async ({ page }) => {
  await page.goto("./");
  await people(page, 6);
  await names(page).nth(5).fill("Fay");
  await kind(page, 5).selectOption("child");
  await people(page, 1);
  await expect(page.locator("[data-action=captain]")).toHaveCount(3);
  await page.reload();
  await people(page, 2);
  await expect(names(page)).toHaveCount(2);
  await people(page, 6);
  await press(page, "start");
  const { players } = await viewOf(page);
  expect(players.map(({ bot }) => bot)).toEqual(Array(6).fill(null));
  expect(players.at(-1)).toMatchObject({ name: "Fay", color: "purple", target: 8 });
});

test("a duel's goal follows the scenario, and a third player ends the duel", async ({ page }) => {
  await page.goto("./");
  await preset(page, "duel");
  await radio(page, "scenario", "wonders").check();
  await expect(page.locator(".goal")).toHaveText(`Goal: ${duelGoals.wonders} points`);
  await radio(page, "scenario", "base").check();
  await people(page, 2);
  await press(page, "start");
  expect(await viewOf(page)).toMatchObject({
    players: [{ bot: null }, { bot: null }],
    houseRules: { friendlyRobber: true, handLimit: 9 },
    diceKind: "deck",
    target: 15,
  });
  await press(page, "menu", "leave", "add-player");
  await expect(radio(page, "preset", "standard")).toBeChecked();
  await press(page, "start");
  expect(await viewOf(page)).toMatchObject({ houseRules: standard, diceKind: "random", target: 10 });
});

test("a family game keeps its rules and its open hands, and lends them to no other game @quick", async ({
  page,
}) => {
  await page.goto("./");
  await people(page, 3);
  await press(page, "start", "menu", "leave");
  await preset(page, "family");
  await kind(page, 1).selectOption("child");
  await press(page, "add-player", "start");
  const family = {
    players: [{ target: 8 }, { target: 6 }, { target: 8 }, { target: 8, bot: "easy", captain: "seafarer" }],
    houseRules: { friendlyRobber: true, handLimit: 120 },
    target: 8,
    pieces: expect.arrayContaining([expect.objectContaining({ seat: 1, kind: "settlement" })]),
  };
  const expectFamily = async () => {
    expect(await viewOf(page)).toMatchObject(family);
    expect(await aidsAtTable(page)).toEqual([true, true]);
  };
  const openSaved = async (order: number) => {
    await press(page, "saves");
    await page
      .locator(".game", { has: page.locator(`.standings li:nth-child(${order}):last-child`) })
      .locator("[data-action=open]")
      .click();
  };
  await expectFamily();

  await press(page, "menu", "leave");
  await openSaved(3);
  expect(await aidsAtTable(page)).toEqual([false, false]);
  await press(page, "menu", "leave");
  await expect(radio(page, "preset", "family")).toBeChecked();
  await preset(page, "standard");
  await expect(kind(page, 3)).toHaveValue("normal");
  await openSaved(4);
  await expectFamily();
  await press(page, "menu", "again", "confirm-again");
  await expect(page.locator("hexshore-sheet")).toHaveCount(0);
  await page.reload();
  await expectFamily();
});

test("a preset's options change one by one, and the preset brings them back", async ({ page }) => {
  await page.goto("./");
  await people(page, 5);
  await preset(page, "family");
  await press(page, "options", "raise", "lower-own");
  await radio(page, "handLimit", "10").check();
  await page.locator("input[name=showNeeds]").uncheck();
  await radio(page, "layout", "variable").check();
  await page.locator("input[name=equalNumbersApart]").check();
  await press(page, "close");
  await expect(page.locator("input[name=preset]:checked")).toHaveCount(0);
  await page.reload();
  await press(page, "start");
  const { players, houseRules, board } = await viewOf(page);
  expect(players.map(({ target }) => target)).toEqual([8, 9, 9, 9, 9]);
  expect(houseRules).toEqual({ friendlyRobber: true, handLimit: 10 });
  expect(await aidsAtTable(page)).toEqual([true, false]);
  const touching = board.hexes.filter(({ at, number }) =>
    board.hexes.some(
      (other) =>
        other.at !== at &&
        number &&
        other.number === number &&
        distance(pointOf(at), pointOf(other.at)) < 200,
    ),
  );
  expect(touching).toEqual([]);

  await press(page, "menu", "leave");
  await preset(page, "family");
  await expect(page.locator(".goal")).toHaveText("Goal: 8 points");
  await expect(page.locator(".own-goal")).toHaveText(["7"]);
});

test("Rearrange keeps the house rules, the goals and the open hands", async ({ page }) => {
  await page.goto("./");
  await radio(page, "scenario", "new-world").check();
  await people(page, 5);
  await preset(page, "family");
  await kind(page, 4).selectOption("child");
  await press(page, "start", "menu", "leave");
  await preset(page, "standard");
  await press(page, "resume", "rearrange", "play");
  const { players, houseRules } = await viewOf(page);
  expect(players.map(({ target }) => target)).toEqual([9, 9, 9, 9, 7]);
  expect(houseRules).toEqual({ friendlyRobber: true, handLimit: 120 });
  expect(await aidsAtTable(page)).toEqual([true, true]);
});

test("a game's aids in format 1 are read, and go with it in a backup @quick", async ({ page }) => {
  await page.goto("./");
  await press(page, "saves");
  await page.locator(".empty").waitFor();
  await storeGame(page, entry, newGame().save());
  await page.evaluate((text) => localStorage.setItem("hexshore:/#:aids", text), JSON.stringify(aids));
  await page.reload();
  const backup = await downloaded(page, "backup");

  await openAs(page, 'storage-key="the app"', "./?app");
  await press(page, "saves");
  await chooseFile(page, backup);
  await press(page, "open");
  expect(await aidsAtTable(page)).toEqual([true, true]);
});

for (const seats of ["human,hard", "human,expert", "human,human,easy,normal,hard,human"]) {
  test(`players="${seats}" starts at once, without captains`, async ({ page }) => {
    await openAs(page, `players="${seats}"`);
    const { players } = await viewOf(page);
    expect(players.map(({ bot }) => bot ?? "human").join()).toBe(seats);
    expect(players.filter(({ captain }) => captain)).toEqual([]);
    expect(players[1]?.name).toBe("Blue");
  });
}

test("every preset starts in every scenario, with each number of people @full", async ({ page }) => {
  await page.goto("./");
  for (const [order, { id }] of scenarios().entries()) {
    for (const [name, count] of [
      ["duel", 2],
      ["family", 2 + (order % 5)],
    ] as const) {
      await radio(page, "scenario", id).check();
      await people(page, count);
      await preset(page, name);
      await kind(page, 1).selectOption("child");
      const shown = await page.locator(".goal").innerText();
      await press(page, "start");
      const { players, target, scenario } = await viewOf(page);
      expect([scenario.id, players.length, players[1]?.target]).toEqual([id, count, target - 2]);
      expect(shown.trim()).toBe(`Goal: ${target} points`);
      await press(page, "menu", "leave");
      await expect(table(page)).toHaveCount(0);
    }
  }
});

for (const locale of languages) {
  test.describe(locale, () => {
    test.use({ locale, contextOptions: { reducedMotion: "reduce" } });
    test("six seats, their options and the captains fit every size @full", async ({ page }) => {
      await page.goto("./");
      await people(page, 3);
      await preset(page, "family");
      await kind(page, 1).selectOption("child");
      for (const seat of [3, 4, 5]) {
        await page.locator("[data-action=add-player]").click({ delay: 450 });
        await kind(page, seat).waitFor();
      }
      for (const actions of [[], ["options"], ["close", "captain"]]) {
        await press(page, ...actions);
        expect.soft(await seriousViolations(page)).toEqual([]);
        for (const [width, height] of allSizes) {
          await page.setViewportSize({ width, height });
          expect.soft(await misfits(page), `${actions} at ${width}×${height}`).toEqual([]);
          await expect(page.locator("[data-action=start]")).toBeInViewport({ ratio: 1 });
        }
      }
    });
  });
}
