// How long the installed site takes to show a usable start screen: no network, the CPU slowed fourfold.
import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/find-program.mjs";
import { Host } from "../tests/support/host.mjs";

const RUNS = 11;
const SLOWDOWN = 4;

/** Runs in the page: the time at which a frame with an enabled start button has been painted. */
function watchStart() {
  const startButton = (root) =>
    root.querySelector("[data-action=start]:enabled") ??
    [...root.querySelectorAll("*")].find(({ shadowRoot }) => shadowRoot && startButton(shadowRoot));
  window.usableAt = new Promise((resolve) => {
    const check = () => {
      // A task queued from a frame's callback runs after that frame's layout and paint.
      if (startButton(document)) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(check);
    };
    addEventListener("hexshore-ready", () => requestAnimationFrame(check));
  });
}

async function measure(context, url) {
  const page = await context.newPage();
  // Throttling belongs to a process, so first reach the one that serves this origin.
  await page.goto(`${url}icon.svg`);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(url, { waitUntil: "commit" });
  const milliseconds = await page.evaluate(() => window.usableAt);
  await page.close();
  return Math.round(milliseconds);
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

const times = [];
while (times.length < RUNS) times.push(await measure(context, url));
await browser.close();

console.log(`Each run, in ms: ${times.join(", ")}`);
times.sort((a, b) => a - b);
console.log(
  `Start screen usable from cache, CPU slowed ${SLOWDOWN} times, in Chromium ${browser.version()}:`,
);
console.log(`median ${times[RUNS >> 1]} ms, fastest ${times[0]} ms, slowest ${times.at(-1)} ms`);
