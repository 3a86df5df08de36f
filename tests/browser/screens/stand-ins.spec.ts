/** Browsers that refuse or lose what the page leans on, played by stand-ins. */
import { expect, type Page } from "@playwright/test";
import { newGame, openWith, placeAndStore, press, table, test, viewOf } from "./support.ts";

const bots = { players: [{}, { bot: "easy" as const }, { bot: "easy" as const }], first: 1 };

/** Makes a constructor throw, as older WebKit's `Worker` and Firefox's `BroadcastChannel` can. */
const refuse = (page: Page, name: string) =>
  page.addInitScript(`window.${name} = function () { throw new DOMException("Denied", "SecurityError"); }`);

test("the bots play on where `new Worker` throws, and the editor's test says why it cannot", async ({
  page,
}) => {
  await refuse(page, "Worker");
  await openWith(page, newGame(bots));
  await expect(table(page)).toHaveAttribute("data-step", "4");

  await press(page, "menu", "leave", "editor", "maps", "base", "test");
  await expect(page.getByRole("alert")).toContainText("The test has stopped");
});

for (const [answers, workers] of [
  [0, 1],
  [1, 2],
]) {
  test(`the bots play on after a worker dies silently, having given ${answers} answers`, async ({ page }) => {
    await page.addInitScript(`
      window.started = window.lost = 0;
      window.Worker = class extends Worker {
        life = started++ === 0 ? ${answers} : Infinity;
        postMessage(request) {
          if (this.life-- > 0) super.postMessage(request);
          else lost++;
        }
      };`);
    await page.clock.install();
    await openWith(page, newGame(bots));
    await expect.poll(() => page.evaluate("lost")).toBe(1);
    await page.clock.fastForward(10_000);
    await expect(table(page)).toHaveAttribute("data-step", "4");
    // Only a worker that once worked is replaced.
    expect(await page.evaluate("started")).toBe(workers);
  });
}

test("a game opens and is stored where `new BroadcastChannel` throws", async ({ page }) => {
  await refuse(page, "BroadcastChannel");
  await openWith(page, newGame());
  await placeAndStore(page);
  await page.reload();
  expect((await viewOf(page)).step).toBe(1);
});
