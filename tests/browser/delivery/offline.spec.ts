import { readFileSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { type BrowserContext, expect, type Page } from "@playwright/test";
import type { Host } from "../../support/host.mjs";
import { pieceCount, placePiece } from "../../support/placing.mjs";
import { countWorkerReplies, playRoundWithBots, startWith, test } from "./fixtures.ts";

test.use({ serviceWorkers: "allow" });

const PATH = "/some/sub-path/";
const gameOf = (page: Page) => page.locator("hexshore-game");
const updateButton = (page: Page) => page.locator("[data-action=update]");

/** The first visit, up to the moment that the site is cached. */
async function install(page: Page, host: Host): Promise<string> {
  host.folders = { [PATH]: "dist/site" };
  await page.goto(host.origin + PATH);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page.url();
}

/** Publishes a version with a new title, and waits until `page` has downloaded it. */
async function publishUpdate(page: Page, host: Host): Promise<void> {
  const built = (name: string) => readFileSync(`dist/site/${name}`, "utf8");
  host.files[`${PATH}index.html`] = built("index.html").replace("<title>", "<title>New ");
  host.files[`${PATH}sw.js`] = built("sw.js").replace(/(url:"index\.html",revision:")/, "$1new");
  const isWaiting = async () => {
    // Asked each time, because a browser folds a check into one that began before the update was published.
    document.dispatchEvent(new Event("visibilitychange"));
    return (await navigator.serviceWorker.ready).waiting !== null;
  };
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
}

function recordRequests(context: BrowserContext): string[] {
  const urls: string[] = [];
  context.on("request", (request) => {
    if (!/^(blob|data):/.test(request.url())) urls.push(request.url());
  });
  return urls;
}

test("after one visit the site plays with no network, under a sub-path @quick", async ({
  page,
  context,
  host,
}) => {
  const requests = recordRequests(context);
  const url = await install(page, host);
  await page.close();
  host.stop();

  const later = await context.newPage();
  const replies = await countWorkerReplies(later);
  await later.goto(`${url}?from=home-screen`);
  await startWith(gameOf(later), "human,easy,easy");
  await playRoundWithBots(gameOf(later));

  expect(await replies()).toBeGreaterThan(0);
  expect(requests.filter((request) => request.endsWith(".wasm"))).not.toEqual([]);
  expect(requests.filter((request) => !request.startsWith(url))).toEqual([]);
});

test("an update waits to be accepted, and leaves a game in another tab alone", async ({
  page,
  context,
  host,
}) => {
  const url = await install(page, host);
  const idle = await context.newPage();
  await idle.goto(url);
  await idle.locator("[data-action=start]").waitFor();
  await expect(updateButton(idle)).toHaveCount(0);
  await page.bringToFront();
  await startWith(gameOf(page), "human,human,human");
  await placePiece(gameOf(page));

  await publishUpdate(page, host);
  await placePiece(gameOf(page));
  await expect(updateButton(page)).toHaveCount(0);

  await idle.bringToFront();
  await expect(idle).toHaveTitle("Hexshore");
  await updateButton(idle).click();
  await expect(idle).toHaveTitle("New Hexshore");
  await expect(idle.locator("[data-action=resume]")).toBeVisible();
  await idle.close();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await placePiece(gameOf(page));
  await expect(page).toHaveTitle("Hexshore");
  await page.reload();
  await expect(page).toHaveTitle("New Hexshore");
  await expect.poll(() => pieceCount(gameOf(page))).toBe(3);
});

test("on plain HTTP, with no service worker or locks, a game plays and resumes", async ({
  page,
  host,
  complaints,
}) => {
  // Browsers trust loopback addresses, so the site is given a name, which only this route answers.
  await page.route("http://tablet.test/**", async (route) => {
    const url = host.origin + new URL(route.request().url()).pathname;
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto("http://tablet.test/site/");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.locator("[data-action=start]").click();
  await placePiece(gameOf(page));
  const placed = await pieceCount(gameOf(page));
  await page.reload();
  await expect.poll(() => pieceCount(gameOf(page))).toBeGreaterThanOrEqual(placed);
  expect(complaints).toEqual([]);
});

test("the single file plays against bots from file://, and resumes @quick", async ({
  page,
  context,
  complaints,
}, info) => {
  const alone = info.outputPath("hexshore.html");
  await copyFile("dist/hexshore.html", alone);
  const url = pathToFileURL(alone).href;
  const requests = recordRequests(context);
  const replies = await countWorkerReplies(page);

  await page.goto(url);
  await startWith(gameOf(page), "human,easy,easy");
  await playRoundWithBots(gameOf(page));
  await page.reload();
  await expect.poll(() => pieceCount(gameOf(page))).toBeGreaterThanOrEqual(6);

  expect(await replies()).toBeGreaterThan(0);
  expect(requests).toEqual([url, url]);
  expect(complaints).toEqual([]);
});
