/** Nothing is lost, or brought back, without a question. */
import { expect, type Page } from "@playwright/test";
import { click, exported, openEditor } from "../editor/support.ts";
import { seriousViolations } from "./axe.ts";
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

const fillStorage = (page: Page) =>
  page.evaluate(() => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });

/** Reloads, and stays if the browser asks. Says whether it did. */
async function reloadAsks(page: Page): Promise<boolean> {
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => true));
  const reloaded = page.waitForEvent("load").then(() => false);
  await page.evaluate(() => setTimeout(() => location.reload()));
  return Promise.any([asked, reloaded]);
}

test("moves that could not be stored keep a warning on the menu, and a reload asks first @quick", async ({
  page,
}) => {
  await openWith(page, newGame());
  await placeAndStore(page);
  await fillStorage(page);
  await place(page);
  await press(page, "dismiss");
  await page.getByRole("button", { name: "This game is not being saved" }).click();
  await expect(page.locator("hexshore-sheet")).toContainText("Storage is full");
  expect(await seriousViolations(page)).toEqual([]);

  expect(await reloadAsks(page)).toBe(true);
  expect((await viewOf(page)).step).toBe(2);
});

test("a stored game reloads without a question", async ({ page }) => {
  await openWith(page, newGame());
  await placeAndStore(page);
  expect(await reloadAsks(page)).toBe(false);
});

test("a draft that could not be stored is not left without a question", async ({ page }) => {
  await openEditor(page);
  await fillStorage(page);
  await click(page, "c3");
  for (const way of ["back", "maps"]) {
    await press(page, way);
    await expect(page.getByRole("dialog")).toContainText("This draft is not saved");
    await press(page, "close");
  }
  expect(await reloadAsks(page)).toBe(true);
  expect(await exported(page)).toMatch(/F\d/);

  await press(page, "back", "leave-anyway");
  await expect(page.locator("hexshore-start")).toBeVisible();
});

for (const [answer, games] of [
  ["leave", 0],
  ["restore", 1],
] as const) {
  test(`a game deleted in another tab comes back only if asked: ${answer}`, async ({ page, context }) => {
    await context.addInitScript("BroadcastChannel.prototype.postMessage = () => {}");
    await openWith(page, newGame());
    await placeAndStore(page);
    const second = await context.newPage();
    await second.goto("./");
    await press(second, "menu", "abandon", "confirm-abandon");
    await expect.poll(() => storedRevisions(second)).toEqual([]);

    await place(page);
    await expect(page.getByRole("dialog")).toContainText("This game has been deleted");
    expect(await storedRevisions(page)).toEqual([]);
    await press(page, answer);
    if (answer === "restore") {
      await placeAndStore(page);
      await press(page, "menu", "leave");
    }
    await press(page, "saves");
    await page.locator(".games, .empty").waitFor();
    await expect(page.locator(".game")).toHaveCount(games);
  });
}

test("a tab that is looked at again learns that its game was deleted", async ({ page }) => {
  await openWith(page, newGame());
  await placeAndStore(page);
  await page.evaluate(async () => {
    const request = indexedDB.open("hexshore");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.transaction("games", "readwrite").objectStore("games").clear();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(page.getByRole("dialog")).toContainText("This game has been deleted");
});

test("Play again asks in the middle of a game, and not at its end", async ({ page }) => {
  await openWith(page, newGame());
  await place(page);
  await press(page, "menu", "again", "cancel", "continue");
  expect((await viewOf(page)).step).toBe(1);
  await press(page, "menu", "again", "confirm-again");
  await expect(table(page)).toHaveAttribute("data-step", "0");

  await load(page, finished());
  await press(page, "again");
  await expect(table(page)).toHaveAttribute("data-phase", "setup");
});
