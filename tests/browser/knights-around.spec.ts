/** The expansion's questions round a tablet, where whoever is asked need not be on turn. */
import { expect, test } from "@playwright/test";
import { attackDue, faces } from "./support/knights.ts";
import { holding, playCard } from "./support/progress.ts";
import { suggestedMove } from "./support/script.ts";
import { loadTable, openTable, type Table } from "./support/table.ts";

test.use({ hasTouch: true, viewport: { width: 1024, height: 640 }, reducedMotion: "reduce" });

const touch = { touch: true };

test("a headline leaves the question in view of those who must answer it", async ({ page }) => {
  const game = holding(["wedding"]);
  const table = await openTable(page, game, touch);
  // However busy the machine is, the headline cannot fade by itself.
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  await playCard(table, "wedding");
  await expect(table.tray(3).locator(".headlines")).toBeVisible();
  for (const seat of [1, 2]) {
    await expect(table.tray(seat).locator(".task")).toHaveText("Wedding: give Red 2 cards");
    await expect(table.tray(seat).locator(".headlines")).toBeHidden();
  }
});

test("no tray says what a roll paid while a question holds its production up", async ({ page }) => {
  const payouts = (table: Table) => table.root.locator(".payout");
  const full = holding(["spy", "spy", "crane", "smith"], {}, { active: 3, phase: "roll" });
  const cases = [
    ["draw-progress", attackDue([1, 1, 1, 1]), 0, faces.ship],
    ["lose-city", attackDue([1, 0, 1, 1]), 0, faces.ship],
    ["discard-progress", full, 3, faces.trade],
  ] as const;
  await page.goto("./");
  for (const [phase, game, roller, face] of cases) {
    game.apply(roller, { type: "roll" }, { dice: [2, 4, face] });
    const table = await loadTable(page, game, touch);
    await expect(table.root).toHaveAttribute("data-phase", phase);
    await expect(payouts(table)).toHaveCount(0);
    while (game.view(null).phase === phase) {
      const { seat, action } = suggestedMove(game);
      game.apply(seat, action);
    }
    await expect(payouts(await loadTable(page, game, touch))).toHaveCount(4);
  }
});
