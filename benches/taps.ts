/** Times taps on a page: in the main thread's CPU time from a trace, and in wall time. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import type { Point } from "../tests/browser/support/pointer.ts";

const PRESS_MS = 80;

/** Milliseconds for each tap. The first two are CPU time. */
export type TapTimes = { toPaint: number[]; withMotion: number[]; wall: number[] };

type Timed = Window & { wall: number[]; still: Promise<void> };

/** Runs in the page. Marks each lift, the paint of its result, and the end of the motion that follows. */
function markTaps(): void {
  const timed = Object.assign(window, { wall: [], still: Promise.resolve() }) as unknown as Timed;
  const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
  // A task queued from a frame's callback runs after that frame's layout and paint.
  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      requestAnimationFrame(() => port2.postMessage(null));
    });
  const inside = (root: ParentNode | null | undefined, tag: string) => root?.querySelector(tag)?.shadowRoot;

  async function follow(lifted: number): Promise<void> {
    await painted();
    timed.wall.push(performance.now() - lifted);
    performance.mark("painted");
    // Motion begins just after the paint, and saving soon after that.
    await wait(300);
    const table = inside(inside(inside(document, "hexshore-game"), "hexshore-play"), "hexshore-table");
    const animations = [table, inside(table, "hexshore-board")].flatMap(
      (root) => root?.getAnimations() ?? [],
    );
    // A notice that waits for seconds before it fades is not the tap's motion.
    const moving = animations.filter(({ effect }) => (effect?.getTiming().delay ?? 0) < 3000);
    await Promise.allSettled(moving.map(({ finished }) => finished));
    await painted();
    performance.mark("still");
  }
  addEventListener("pointerup", () => performance.mark("lift"), true);
  // The table renders in the click's microtasks, so the next frame shows the result. Its time stamp is the lift's.
  addEventListener("click", ({ timeStamp }) => (timed.still = follow(timeStamp)), true);
}

type TraceEvent = { name: string; pid: number; tid: number; ts: number; dur?: number; tts?: number };

/** `tts` is the thread's own clock, in microseconds. */
function cpuTimes(events: TraceEvent[]): Omit<TapTimes, "wall"> {
  const named = (name: string) => events.filter((event) => event.name === name).sort((a, b) => a.ts - b.ts);
  const tasks = named("ThreadControllerImpl::RunTask");
  // From the start of the task, so that the browser's own work on the touch counts.
  const starts = named("lift").map(
    ({ pid, tid, ts }) =>
      tasks.findLast((task) => task.pid === pid && task.tid === tid && task.ts <= ts)?.tts,
  );
  const since = (name: string) =>
    named(name).map(({ tts }, tap) => (Number(tts) - Number(starts[tap])) / 1000);
  return { toPaint: since("painted"), withMotion: since("still") };
}

/** `play` makes its taps through the function that it is given. The CPU is slowed `rate` times meanwhile. */
export async function timeTaps(
  page: Page,
  rate: number,
  play: (tap: (point: Point) => Promise<void>) => Promise<void>,
): Promise<TapTimes> {
  const [devtools, browser] = [await page.context().newCDPSession(page), page.context().browser()];
  await page.evaluate(markTaps);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  await browser?.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  await play(async (point) => {
    // Playwright's own tap lifts the finger at once, before the page has handled the touch.
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await sleep(PRESS_MS);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await sleep(250);
    await page.evaluate(() => (window as unknown as Timed).still);
    await sleep(120);
  });
  const trace = JSON.parse(String(await browser?.stopTracing()));
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return {
    ...cpuTimes(trace.traceEvents),
    wall: await page.evaluate(() => (window as unknown as Timed).wall),
  };
}
