/** A game is what its record says, whatever the settings, the tab or the page's order come to. */
import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { scenarioToml } from "hexshore/engine";
import { challengeFragment } from "../../../www/records/challenge-link.ts";
import { fragmentOf } from "../../../www/storage/link.ts";
import { hostPage } from "../../support/host.mjs";
import {
  chooseFile,
  newGame,
  openWith,
  placeAndStore,
  press,
  radio,
  saveOf,
  storedRevisions,
  table,
  test,
  viewOf,
} from "./support.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const tableHas = (page: Page, name: "openHands" | "countCards") =>
  page
    .locator("hexshore-table")
    .evaluate((each: HTMLElementTagNameMap["hexshore-table"], key) => each[key], name);

const recordOf = async (page: Page) => JSON.parse(JSON.parse((await saveOf(page)) ?? "").record);

test("with Family lit, neither the daily board nor a file shows a hand @quick", async ({ page }) => {
  await page.goto("./");
  await radio(page, "preset", "family").check();
  await press(page, "daily", "start");
  expect(await tableHas(page, "openHands")).toBe(false);
  await press(page, "menu", "leave", "saves");
  await chooseFile(page, newGame({ players: 4 }).save());
  expect(await tableHas(page, "openHands")).toBe(false);
});

test("open hands in Settings are for new games, or in a game for that one alone", async ({ page }) => {
  const openHands = page.locator("input[name=openHands]");
  await page.goto("./");
  await radio(page, "people", "2").check();
  await press(page, "start", "menu", "leave", "settings");
  await openHands.check();
  await press(page, "close", "resume");
  expect([await tableHas(page, "openHands"), await tableHas(page, "countCards")]).toEqual([false, false]);
  await press(page, "menu", "settings");
  await openHands.check();
  await openHands.uncheck();
  await page.locator("input[name=countCards]").check();
  expect(await tableHas(page, "countCards")).toBe(true);
  expect((await recordOf(page)).marks).toEqual(["open-hands"]);
  await press(page, "close", "menu", "leave", "start");
  expect([await tableHas(page, "openHands"), await tableHas(page, "countCards")]).toEqual([true, false]);
});

test("the daily board keeps its player's name, and takes on a friend's challenge midway", async ({
  page,
}) => {
  await page.clock.setFixedTime("2027-01-01T12:00:00");
  await page.goto("./");
  await press(page, "daily");
  await page.locator("input[name=name]").fill("Dana");
  await press(page, "start", "menu", "again", "confirm-again");
  await expect(page.locator("input[name=name]")).toHaveValue("Dana");
  const rival = { name: "Zoe", place: 2, points: 9, turns: 60, marks: [] };
  await page.goto(`./${challengeFragment({ daily: "2027-01-01", rival })}`);
  await page.locator(".rival").waitFor();
  await press(page, "resume");
  await table(page).waitFor();
  expect((await recordOf(page)).origin).toMatchObject({ kind: "challenge", date: "2027-01-01", rival });
  expect(await storedRevisions(page)).toHaveLength(1);
});

test("a reload keeps the last person's hand covered after the other has gone to a bot", async ({ page }) => {
  await openWith(page, newGame({ players: 2, starts: "placed" }));
  await page.locator("[data-action=player][value='1']").first().click();
  await page.locator("[data-action=controller][value=easy]").click();
  await press(page, "hand-over");
  await expect.poll(async () => (await storedRevisions(page))[0]).toBeGreaterThan(1);
  await page.reload();
  await expect(table(page)).toHaveAttribute("data-mode", "pass");
});

test("reloading a shared map's tab takes no game from another", async ({ page, context }) => {
  await openWith(page, newGame());
  await placeAndStore(page);
  const other = await context.newPage();
  await other.goto(`./${await fragmentOf(scenarioToml("base", 4).replace('"Catan"', '"Isle"'))}`);
  await expect(other.locator("#chosen")).toHaveText("Isle");
  await other.reload();
  await expect(other.locator("#chosen")).toHaveText("Isle");
  await placeAndStore(page);
});

test("in Rearrange a game that is not saved keeps its warning, and a reload asks first", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await openWith(page, newGame({ scenario: "new-world" }));
  const { board } = await viewOf(page);
  await press(page, "rearrange");
  await page.locator("hexshore-editor").waitFor();
  await expect(page.locator(".notice")).toContainText("Storage is full");
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await press(page, "back");
  expect((await viewOf(page)).board).toEqual(board);
});

test("two embeds without ids keep their games in a new order", async ({ page, host }) => {
  const embeds = ["base", "wonders"].map(
    (id) => `<hexshore-game scenario="${id}" players="human,human"></hexshore-game>`,
  );
  const saves = async (order: string[]) => {
    host.files["/index.html"] = hostPage(order.join(""));
    await page.goto(host.origin);
    await expect(table(page)).toHaveCount(2);
    await expect.poll(() => storedRevisions(page)).toHaveLength(2);
    return page
      .locator("hexshore-game")
      .evaluateAll((all: HTMLElementTagNameMap["hexshore-game"][]) => all.map((each) => each.save()));
  };
  const before = await saves(embeds);
  expect(await saves(embeds.toReversed())).toEqual(before.toReversed());
});

test("the single file finds its games under another name", async ({ page }, info) => {
  const openAs = (name: string) => {
    copyFileSync("dist/hexshore.html", info.outputPath(name));
    return page.goto(pathToFileURL(info.outputPath(name)).href);
  };
  await openAs("hexshore.html");
  await radio(page, "people", "3").check();
  await press(page, "start");
  await placeAndStore(page);
  await openAs("hexshore (1).html");
  await expect(table(page)).toHaveAttribute("data-step", "1");
});
