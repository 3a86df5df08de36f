// How quickly the table answers a tap, and whether the page grows as games go by. Playwright only runs it.
import { type CDPSession, type Page, test } from "@playwright/test";
import { Game } from "hexshore/engine";
import type { Point } from "../tests/browser/support/pointer.ts";
import { findScript, type Script } from "../tests/browser/support/script.ts";
import { control, loadTable, openTable } from "../tests/browser/support/table.ts";
import { summary } from "./summary.ts";

const SLOWDOWN = 4;
const LAST_MOVES = 80;
const GAMES = 10;
const PRESS_MS = 80;

/** The game as it stood at least `count` moves before its end, at the start of a turn. */
function lateIn({ start, moves }: Script, count: number) {
  const from = moves.findLastIndex(
    ({ action }, index) => action.type === "roll" && index <= moves.length - count,
  );
  const game = Game.load(start);
  for (const { seat, action } of moves.slice(0, from)) game.apply(seat, action);
  return { game, rest: moves.slice(from) };
}

type Timed = Window & { taps: number[] };

/** Runs in the page. A task queued from a frame's callback runs after that frame's layout and paint. */
function timeTaps(): void {
  const taps: number[] = [];
  Object.assign(window, { taps });
  const painted = new MessageChannel();
  painted.port1.onmessage = ({ data: lifted }) => taps.push(performance.now() - lifted);
  // A click's time stamp is the moment that the finger lifted.
  addEventListener(
    "click",
    ({ timeStamp }) => requestAnimationFrame(() => painted.port2.postMessage(timeStamp)),
    true,
  );
}

/** Runs in the page: a click changes its button's word, and the game never hears of it. */
function relabelOnClick(): void {
  let clicks = 0;
  const relabel = (event: Event) => {
    event.stopPropagation();
    const button = event.composedPath().find((node) => node instanceof HTMLButtonElement);
    button?.querySelector("small")?.replaceChildren(String(++clicks));
  };
  addEventListener("click", relabel, true);
}

const atRest = (page: Page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 250))));

/** A finger rests for a moment. Playwright's own tap lifts it at once, before the page has handled the touch. */
async function tap(devtools: CDPSession, point: Point): Promise<void> {
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
  await new Promise((resolve) => setTimeout(resolve, PRESS_MS));
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function measure(page: Page, rate: number, play: (devtools: CDPSession) => Promise<void>) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  await page.evaluate(timeTaps);
  await play(devtools);
  const taps = await page.evaluate(() => (window as unknown as Timed).taps);
  console.log(`${test.info().title}, taps: ${summary(taps)}`);
}

test.use({ hasTouch: true });

for (const rate of [SLOWDOWN, 1]) {
  const speed = rate === 1 ? "full speed" : `CPU slowed ${rate} times`;

  for (const seating of ["around", "pass"] as const) {
    test(`tap to painted frame, ${seating}, ${speed}`, async ({ page }) => {
      const { game, rest } = lateIn(findScript({ scenario: "wonders", players: 4 }), LAST_MOVES);
      const table = await openTable(page, game, { touch: true, seating, pace: "normal" });
      // A quick player taps about three times a second.
      table.pointer.watch = async () => void (await atRest(page));
      await measure(page, rate, (devtools) => {
        table.pointer.strike = (point) => tap(devtools, point);
        return table.playAll(rest);
      });
    });
  }

  // The least that any tap on this page can cost: no engine, and no rendering but one word.
  test(`tap to painted frame, the table with only a label changed, ${speed}`, async ({ page }) => {
    const { game } = lateIn(findScript({ scenario: "wonders", players: 4 }), LAST_MOVES);
    const { pointer } = await openTable(page, game, { touch: true, seating: "around", pace: "normal" });
    await page.evaluate(relabelOnClick);
    await measure(page, rate, async (devtools) => {
      for (let count = 0; count < LAST_MOVES; count++) {
        const opener = control(count % 2 ? "build" : "cards");
        await tap(devtools, await pointer.find(`[data-seat="${Math.floor(count / 4) % 4}"] ${opener}`));
        await atRest(page);
      }
    });
  });

  // What the browser and the machine cost by themselves.
  test(`tap to painted frame, a page of one button, ${speed}`, async ({ page }) => {
    await page.setContent(`<button style="width: 200px; height: 200px" onclick="textContent++">0</button>`);
    await measure(page, rate, async (devtools) => {
      for (let count = 0; count < LAST_MOVES; count++) {
        await tap(devtools, { x: 100, y: 100 });
        await atRest(page);
      }
    });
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
    await atRest(page);
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    console.log(
      `game ${round}: ${nodes} nodes, ${jsEventListeners} listeners, ${(usedSize / 2 ** 20).toFixed(1)} MB of JS heap`,
    );
  }
});
