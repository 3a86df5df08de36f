/** What a site's owner sets, against what a browser has stored. */
import { expect, type Page } from "@playwright/test";
import { scenarioToml } from "hexshore/engine";
import entry from "./fixtures/entry-1.json" with { type: "json" };
import {
  finished,
  newGame,
  openAs,
  placeAndStore,
  press,
  radio,
  storedRevisions,
  storeGame,
  table,
  test,
  viewOf,
} from "./support.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const people = 'players="human,human,human"';
const atStep = (page: Page, step: number) => expect(table(page)).toHaveAttribute("data-step", `${step}`);

test("posts that differ in their query keep their own games, whatever tracks the visit", async ({ page }) => {
  await openAs(page, people, "./?p=1");
  await placeAndStore(page);
  await page.goto("./?p=2");
  await atStep(page, 0);
  await page.goto("./?utm_source=mail&p=1");
  await atStep(page, 1);
});

test("a game resumes only under the attributes that began it", async ({ page }) => {
  await openAs(page, `${people} scenario="base"`);
  await placeAndStore(page);
  await openAs(page, `${people} scenario="wonders"`);
  expect((await viewOf(page)).scenario.id).toBe("wonders");
  await openAs(page, `scenario="Base" ${people} pace="fast"`);
  await atStep(page, 1);
});

test("a game that the first release stored resumes where the attributes fit it @quick", async ({ page }) => {
  await openAs(page, "");
  await press(page, "saves");
  await page.locator(".empty").waitFor();
  await storeGame(page, entry, newGame({ target: 7 }).save());
  await openAs(page, `${people} scenario="wonders"`, "./?p=2");
  expect((await viewOf(page)).scenario.id).toBe("wonders");
  await openAs(page, people, "./?p=1");
  expect(await viewOf(page)).toMatchObject({ scenario: { id: "base" }, target: 7 });
});

test("src with a finished game stores it once", async ({ page }) => {
  const body = finished().save();
  await page.route("**/final.json", (route) => route.fulfill({ body }));
  await openAs(page, 'src="final.json"');
  await expect.poll(() => storedRevisions(page)).toEqual([1]);
  await page.reload();
  await expect(table(page)).toHaveAttribute("data-phase", "over");
  await press(page, "leave", "saves");
  await expect(page.locator(".game")).toHaveCount(1);
});

test("src that never answers is given up", async ({ page }) => {
  await page.clock.install();
  await page.route("**/slow.json", () => {});
  await Promise.all([page.waitForRequest("**/slow.json"), openAs(page, 'src="slow.json"')]);
  await page.clock.fastForward(30_000);
  await expect(page.getByRole("alert")).toContainText("slow.json could not be fetched");
  await expect(page.locator("[data-action=start]")).toBeVisible();
});

test("pace and lang hold until the player chooses", async ({ page }) => {
  await openAs(page, 'pace="instant" lang="ko"');
  await press(page, "settings");
  await expect(radio(page, "pace", "instant")).toBeChecked();
  await radio(page, "pace", "normal").check();
  await radio(page, "language", "en").check();
  await page.reload();
  await press(page, "settings");
  await expect(radio(page, "pace", "normal")).toBeChecked();
  await expect(radio(page, "language", "en")).toBeChecked();
});

test("the start screen keeps the owner's players after a game is left", async ({ page }) => {
  await openAs(page, 'players="human,human,easy"');
  await press(page, "menu", "leave", "start");
  expect((await viewOf(page)).players.map(({ bot }) => bot)).toEqual([null, null, "easy"]);
});

test("the start screen keeps the owner's map after a resumed game is left", async ({ page }) => {
  const body = scenarioToml("base", 4).replace('"Catan"', '"Isle"');
  await page.route("**/isle.toml", (route) => route.fulfill({ body }));
  await openAs(page, `${people} src="isle.toml"`);
  await placeAndStore(page);
  await page.reload();
  await atStep(page, 1);
  await press(page, "menu", "leave");
  await expect(page.locator("#chosen")).toHaveText("Isle");
});
