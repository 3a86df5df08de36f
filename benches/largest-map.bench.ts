// How smoothly a 12 by 12 map is played and drawn. Playwright only runs it.
import { type Page, test } from "@playwright/test";
import { Game } from "hexshore/engine";
import { hardBotsOnLargestMap, largestMap } from "../tests/browser/editor/largest-map.ts";
import { brush, click, expectPlayable, importFile, openEditor } from "../tests/browser/editor/support.ts";
import { loadTable } from "../tests/browser/support/table.ts";
import { summary } from "./summary.ts";

/** Measures the main thread's own CPU time, which other programs disturb less than they do the clock. */
async function mainThreadClock(page: Page): Promise<() => Promise<number>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN) * 1000;
  };
}

/** Runs in the page: the time between frames, and from each question to a bot to its answer. */
function watch(): void {
  const [frameGaps, answers]: [number[], number[]] = [[], []];
  Object.assign(window, { frameGaps, answers });
  const tick = (last: number) =>
    requestAnimationFrame((now) => {
      frameGaps.push(now - last);
      tick(now);
    });
  requestAnimationFrame(tick);
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (this: Worker, message: unknown) {
    const asked = performance.now();
    this.addEventListener("message", () => answers.push(performance.now() - asked), { once: true });
    post.call(this, message);
  };
}

test("four hard bots play a whole game", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(watch);
  const clock = await mainThreadClock(page);
  const before = await clock();
  const table = await loadTable(page, Game.create(hardBotsOnLargestMap));
  await page.waitForFunction(
    () => document.querySelector("hexshore-game")?.save()?.includes("game-over"),
    null,
    {
      polling: 5000,
      timeout: 0,
    },
  );
  const busy = (await clock()) - before;
  const { step } = (await table.game()).view(null);
  console.log(`Moves: ${step}, at ${(busy / step).toFixed(1)} ms of the main thread's CPU time each`);
  console.log(`Bots' answers: ${summary(await page.evaluate("answers"))}`);
  console.log(`Frames: ${summary(await page.evaluate("frameGaps"))}`);
});

test("a tap in the editor is drawn, checked and saved", async ({ page }) => {
  await openEditor(page);
  await importFile(page, largestMap);
  await expectPlayable(page);
  const clock = await mainThreadClock(page);
  const taps: number[] = [];
  for (const terrain of ["forest", "sea", "fields", "sea"]) {
    await brush(page, terrain);
    for (const row of "abcdijkl") {
      const before = await clock();
      await click(page, `${row}6`);
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      taps.push((await clock()) - before);
    }
  }
  console.log(`Taps, in the main thread's CPU time: ${summary(taps)}`);
});
