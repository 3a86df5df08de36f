// How long the installed site takes to show a usable start screen: no network, the CPU slowed fourfold.
import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/find-program.mjs";
import { Host } from "../tests/support/host.mjs";

const RUNS = 15;
const SETTLE_MS = 1000;
const SLOWDOWN = 4;

/** Runs in the page: the time at which a frame with an enabled start button has been painted. */
function watchStart() {
  const inside = (host, selector) => host?.shadowRoot?.querySelector(selector);
  const startButton = () =>
    inside(inside(document.querySelector("hexshore-game"), "hexshore-start"), "[data-action=start]:enabled");
  window.usableAt = new Promise((resolve) => {
    const painted = new MessageChannel();
    painted.port1.onmessage = () => resolve(performance.now());
    // A task queued from a frame's callback runs after that frame's layout and paint.
    const check = () => (startButton() ? painted.port2.postMessage(null) : requestAnimationFrame(check));
    requestAnimationFrame(check);
  });
}

async function measure(context, url, rate) {
  const page = await context.newPage();
  // Throttling belongs to a process, so first reach the one that serves this origin.
  await page.goto(`${url}icon.svg`);
  // Closing the last tab and opening this one are not part of the wait.
  await page.waitForTimeout(SETTLE_MS);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(url, { waitUntil: "commit" });
  const wall = await page.evaluate(() => window.usableAt);
  const { metrics } = await devtools.send("Performance.getMetrics");
  await page.close();
  const cpu = (name) => 1000 * metrics.find((metric) => metric.name === name).value;
  return { wall, cpu: cpu("TaskDuration") };
}

const host = await Host.start({ "/": "dist/site" });
const browser = await chromium.launch({ executablePath: findChromium() });
const context = await browser.newContext({ viewport: { width: 1024, height: 768 } });
await context.addInitScript(watchStart);
const url = `${host.origin}/`;

const firstVisit = await context.newPage();
await firstVisit.goto(url);
await firstVisit.waitForFunction(() => navigator.serviceWorker.controller);
await firstVisit.close();
host.stop();

async function report(title, rate, clock) {
  const times = [];
  while (times.length < RUNS) times.push(Math.round((await measure(context, url, rate))[clock]));
  times.sort((a, b) => a - b);
  console.log(`${title}: median ${times[RUNS >> 1]} ms (${times[0]} to ${times.at(-1)})`);
}

console.log(`To a usable start screen, from cache, in Chromium ${browser.version()}, ${RUNS} runs each`);
// Other work on the machine stretches the second figure far more than the first.
await report("Main thread's CPU time at full speed, with the pictures drawn just after", 1, "cpu");
await report(`Time on the clock, CPU slowed ${SLOWDOWN} times`, SLOWDOWN, "wall");
await browser.close();
