// How quickly the table answers a tap, and whether the page grows as games go by. Playwright only runs it.
import { test } from "@playwright/test";
import { Game } from "hexshore/engine";
import { nextFrames } from "../tests/browser/support/screen.ts";
import { findScript } from "../tests/browser/support/script.ts";
import { loadTable, openTable } from "../tests/browser/support/table.ts";
import { lateIn } from "./late-game.ts";
import { mean, percentile } from "./summary.ts";
import { type TapTimes, timeTaps } from "./taps.ts";

const SLOWDOWN = 4;
const LAST_MOVES = 80;
const GAMES = 10;

test.use({ hasTouch: true });

function report(name: string, { toPaint, withMotion, wall }: TapTimes, rate: number, floor: TapTimes): void {
  const [slow, least] = [percentile(wall, 0.95), percentile(floor.wall, 0.95)];
  // A slowed thread's clock counts the slowing too.
  const cpu =
    rate === 1
      ? `${mean(toPaint).toFixed(1)} ms to paint, ${mean(withMotion).toFixed(1)} ms with motion; `
      : "";
  console.log(
    `${name}, ${wall.length} taps: ${cpu}95th percentile ${slow.toFixed(1)} ms, ${(slow / least).toFixed(1)} times one button's`,
  );
}

for (const rate of [1, SLOWDOWN]) {
  test(`taps ${rate === 1 ? "at full speed" : `with the CPU slowed ${rate} times`}`, async ({ page }) => {
    // What the browser and the machine cost by themselves.
    await page.setContent(`<button style="width: 200px; height: 200px" onclick="textContent++">0</button>`);
    const floor = await timeTaps(page, rate, async (tap) => {
      for (let count = 0; count < LAST_MOVES; count++) await tap({ x: 100, y: 100 });
    });
    report("one button", floor, rate, floor);

    const { game, rest } = lateIn(findScript({ scenario: "wonders", players: 4 }), LAST_MOVES);
    for (const seating of ["around", "pass"] as const) {
      const table = await openTable(page, game, { touch: true, seating, pace: "normal" });
      const times = await timeTaps(page, rate, (tap) => {
        table.pointer.strike = tap;
        return table.playAll(rest);
      });
      report(seating, times, rate, floor);
    }
  });
}

test("nodes and memory over ten games", async ({ page, context }) => {
  const script = findScript({ scenario: "wonders", players: 4 });
  const botsOnly = Game.load(script.start);
  for (const seat of script.end.players.keys()) botsOnly.setPlayer(seat, { bot: "normal" });
  const { game, rest } = lateIn(script, 8);
  const devtools = await context.newCDPSession(page);
  await page.goto("./");
  for (let round = 1; round <= GAMES; round++) {
    // A whole game by bots, then an ending by taps, which also leaves the same picture to be counted each time.
    await (await loadTable(page, botsOnly)).pointer.dispose();
    await page.locator(`[data-phase="over"]`).waitFor({ timeout: 0 });
    const table = await loadTable(page, game, { touch: true });
    await table.playAll(rest);
    await table.pointer.dispose();
    await nextFrames(page);
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    console.log(
      `game ${round}: ${nodes} nodes, ${jsEventListeners} listeners, ${(usedSize / 2 ** 20).toFixed(1)} MB of JS heap`,
    );
  }
});
