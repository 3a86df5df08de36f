/** The browser's Back and reload. */
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { hostPage } from "../../support/host.mjs";
import { click, exported, openEditor } from "../editor/support.ts";
import {
  finished,
  load,
  newGame,
  openWith,
  place,
  placeAndStore,
  press,
  storedRevisions,
  table,
  test,
  viewOf,
} from "./support.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const back = (page: Page) => page.evaluate(() => history.back());
const shown = (page: Page, part: string) => expect(page.locator(`hexshore-${part}`)).toBeVisible();
const gone = (page: Page, part: string) => expect(page.locator(`hexshore-${part}`)).toHaveCount(0);

for (const [build, address] of [
  ["the site", "./"],
  ["the single file", pathToFileURL("dist/hexshore.html").href],
] as const) {
  test(`in ${build}, Back closes a sheet, then the game, and then leaves`, async ({ page }) => {
    await page.goto(address);
    await load(page, newGame());
    await place(page);
    await press(page, "menu");
    await back(page);
    await gone(page, "sheet");
    await expect(table(page)).toHaveAttribute("data-step", "1");
    await back(page);
    await press(page, "resume");
    await expect(table(page)).toHaveAttribute("data-step", "1");

    // What was closed by its own button costs no press of Back.
    await press(page, "menu", "leave");
    await shown(page, "start");
    await back(page);
    await page.waitForURL("about:blank");
  });
}

test("each screen outlasts a reload, and Back leads from it to the start @quick", async ({ page }) => {
  await page.goto("./");
  for (const [way, screen] of [
    ["learn", "lesson"],
    ["voyages", "voyages"],
    ["saves", "saves"],
    ["editor", "editor"],
  ] as const) {
    await press(page, way);
    await shown(page, screen);
    await page.reload();
    await shown(page, screen);
    await back(page);
    await shown(page, "start");
  }
});

test("a reload keeps the map that is open in the editor, changed or not", async ({ page }) => {
  await openEditor(page, "wonders");
  const looked = await exported(page);
  await page.reload();
  expect(await exported(page)).toBe(looked);

  await click(page, "a2");
  const changed = await exported(page);
  expect(changed).not.toBe(looked);
  await page.reload();
  expect(await exported(page)).toBe(changed);
  await click(page, "a3");
  await press(page, "maps");
  await expect(page.locator("[data-action=draft]")).toHaveCount(1);
});

test("a reload keeps a replay and an ending, and Back goes from one to the other", async ({ page }) => {
  await openWith(page, finished());
  await expect.poll(() => storedRevisions(page)).toEqual([1]);
  await press(page, "replay");
  const position = page.locator("hexshore-replay").getByRole("slider");
  await position.fill("1");
  await page.reload();
  await shown(page, "replay");
  await expect(position).toHaveValue("1");
  await back(page);
  await expect(table(page)).toHaveAttribute("data-phase", "over");
  await page.reload();
  await expect(table(page)).toHaveAttribute("data-phase", "over");
  await back(page);
  await shown(page, "start");
});

test("Back asks before it leaves moves that are not stored", async ({ page }) => {
  await openWith(page, newGame());
  await placeAndStore(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await place(page);
  await back(page);
  await expect(page.locator("hexshore-sheet")).toContainText("This game is not saved");
  await back(page);
  await gone(page, "sheet");
  expect((await viewOf(page)).step).toBe(2);
});

for (const [way, markup] of [
  ["as an element", "<hexshore-game></hexshore-game>"],
  ["in a frame", '<iframe src="/site/" width="1000" height="700"></iframe>'],
] as const) {
  test(`a game embedded ${way} leaves its host's history alone`, async ({ page, host }) => {
    host.files["/index.html"] = hostPage(markup);
    await page.goto(host.origin);
    const history = () => page.evaluate("[history.length, history.state, location.href]");
    const before = await history();
    const game = page.frames().at(-1) ?? page;
    for (const action of ["saves", "back", "start", "menu"])
      await game.locator(`[data-action=${action}]`).click();
    await expect(game.locator("hexshore-sheet")).toBeVisible();
    expect(await history()).toEqual(before);
  });
}
