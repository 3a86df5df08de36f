/** What is being chosen on the screens round the table is in sight. */
import { expect } from "@playwright/test";
import { covering } from "../support/covering.ts";
import { nextFrames } from "../support/screen.ts";
import { allSizes } from "./fit.ts";
import { element, press, table, test } from "./support.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("at every size the start screen names the scenario that Set sail will start", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./");
  await press(page, "scenarios");
  await expect(page.locator('input[value="four-islands"]')).toBeInViewport();
  await page.locator('input[value="four-islands"]').check();
  for (const [width, height] of allSizes) {
    await page.setViewportSize({ width, height });
    await page.locator("hexshore-start .page").evaluate((screen) => screen.scrollTo(0, 0));
    const name = page.locator(".course:visible, .page:not(:has(.course:visible)) #chosen");
    await expect(name).toContainText("Four Islands");
    await expect(name, `${width}×${height}`).toBeInViewport({ ratio: 0.99 });
  }
});

test("on a tablet or a laptop the lobby shows its seats and all its options without scrolling", async ({
  page,
}) => {
  await page.goto("./");
  await press(page, "invite");
  for (const [width, height] of allSizes.filter((size) => Math.min(...size) >= 600)) {
    await page.setViewportSize({ width, height });
    for (const part of await page.locator(".toggle, .segments, .seats li, [data-invite], .launch").all())
      await expect(part, `${width}×${height}`).toBeInViewport({ ratio: 0.99 });
  }
});

test("the guided game leaves a small phone a board as large as any game's, and covers none of it @full", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./");
  await element(page).evaluate((game) => game.setAttribute("pace", "instant"));
  await press(page, "learn");
  const guide = page.locator(".guide:visible");
  for (const step of [
    "settle",
    "firstRoad",
    "port",
    "firstShip",
    "roll",
    "road",
    "pass",
    "rollAgain",
    "trade",
    "ship",
  ]) {
    await expect(guide).toHaveAttribute("data-step", step);
    await nextFrames(page);
    expect((await page.locator("hexshore-board").boundingBox())?.height, step).toBeGreaterThanOrEqual(295);
    await press(page, "hint");
    await page.locator('[data-action="follow-hint"]').waitFor();
    expect(await table(page).evaluate(covering), step).toEqual([]);
    await press(page, "follow-hint");
  }
});
