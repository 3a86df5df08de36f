/**
 * If a page adds to the history after a Back and before the next tap, Chromium's Back button skips all its entries.
 * No script can press that button, and `history.back()` is exempt. So the page is watched for such an entry.
 */
import { expect, type Page } from "@playwright/test";
import { newGame, openWith, placeAndStore, press, table, test } from "../screens/support.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const WATCH = `{
  let isUntapped = false;
  window.skippable = 0;
  addEventListener("popstate", () => { isUntapped = true; });
  addEventListener("pointerdown", () => { isUntapped = false; }, true);
  const { pushState } = history;
  history.pushState = (...entry) => {
    if (isUntapped) skippable++;
    pushState.apply(history, entry);
  };
}`;

async function playUnsaved(page: Page): Promise<void> {
  await openWith(page, newGame());
  await placeAndStore(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.locator("hexshore-board [data-at]").first().click({ force: true });
  await page.locator("[data-action=menu].danger").waitFor();
}

test("Back after Back, with no tap between, never leaves a game that is not saved @quick", async ({
  page,
}) => {
  await page.addInitScript(WATCH);
  await playUnsaved(page);
  async function back(sheets: number): Promise<void> {
    await page.evaluate(() => history.back());
    await expect(page.locator("hexshore-sheet")).toHaveCount(sheets);
    // An entry of ours waits for the next press.
    await page.waitForFunction(() => history.state.hexshore > 0);
    expect(await page.evaluate("skippable")).toBe(0);
  }
  for (const sheets of [1, 0, 1, 0]) await back(sheets);
  await press(page, "menu");
  await back(0);
  await expect(table(page)).toBeVisible();
});

test("leaving a game that is not saved asks in the way that Chrome before 119 needs", async ({ page }) => {
  await playUnsaved(page);
  const asked = await page.evaluate(() => {
    const event = Object.defineProperty(new Event("beforeunload", { cancelable: true }), "returnValue", {
      value: "",
      writable: true,
    });
    dispatchEvent(event);
    return [event.defaultPrevented, event.returnValue];
  });
  expect(asked).toEqual([true, true]);
});
