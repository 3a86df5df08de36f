/** Hints in Cities & Knights. */
import { expect } from "@playwright/test";
import { test } from "./screens/support.ts";
import { knightsGame, realms } from "./support/knights.ts";
import { holding } from "./support/progress.ts";
import { openTable } from "./support/table.ts";

test.use({ contextOptions: { reducedMotion: "reduce" }, hasTouch: true });

const players = [{ name: "Ann" }, { name: "Ben" }, { name: "Cleo" }];

/** The barbarians are a step away, and only Ann's knight is idle. */
function threatened() {
  const holdings = realms.map(({ posts: [at] }, seat) => ({
    hand: seat === 0 ? { grain: 1 } : {},
    citiesAndKnights: { knights: [{ at, active: seat > 0 }] },
  }));
  return knightsGame(holdings, { players }, { citiesAndKnights: { barbarians: 6 } });
}

test("a hint marks the knight that saves a city, and can be followed", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const table = await openTable(page, threatened(), { touch: true, openHands: true });
  await table.press(0, "hint");
  await expect(table.tray(0).locator(".drawer")).toContainText(/Activate the knight on .*saves you a city/s);
  await expect(page.locator(`[data-arrow="${realms[0].posts[0]}"]`)).toBeAttached();
  await table.press(0, "follow-hint");
  await expect(page.locator("hexshore-table .table")).toHaveAttribute("data-step", "1");
});

test("round a tablet no hint tells what a Spy has seen", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const game = holding(["spy"]);
  game.apply(0, { type: "play-spy", from: 1 });
  const table = await openTable(page, game, { touch: true, seating: "around" });
  await table.press(0, "hint");
  await expect(table.tray(0)).toContainText("would show everyone another player’s cards");
  await expect(page.locator("[data-action=show-hint]")).toHaveCount(0);
});
