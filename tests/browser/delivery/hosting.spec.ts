// The embedded game on hosts that are strict, misconfigured or elsewhere.
import { readdirSync } from "node:fs";
import { expect, type Route } from "@playwright/test";
import { strictPolicy } from "../../../scripts/policy.mjs";
import { hostPage } from "../../support/host.mjs";
import { PEOPLE, placePiece, WITH_BOTS } from "../../support/placing.mjs";
import { countWorkerReplies, playRoundWithBots, test } from "./fixtures.ts";

const people = `<hexshore-game ${PEOPLE}></hexshore-game>`;
const withBots = `<hexshore-game ${WITH_BOTS}></hexshore-game>`;

test("it plays from another origin, under the strict policy @quick", async ({
  page,
  host,
  otherHost,
  complaints,
}) => {
  host.headers["access-control-allow-origin"] = "*";
  otherHost.headers["content-security-policy"] = strictPolicy(host.origin);
  otherHost.files["/index.html"] = hostPage(withBots, `${host.origin}/embed/hexshore.js`);
  const replies = await countWorkerReplies(page);
  await page.goto(otherHost.origin);
  await playRoundWithBots(page.locator("hexshore-game"));
  expect(await replies()).toBeGreaterThan(0);
  expect(complaints).toEqual([]);
});

test("it plays when .wasm is served with the wrong type", async ({ page, host, complaints }) => {
  host.types[".wasm"] = "text/plain";
  host.headers["x-content-type-options"] = "nosniff";
  host.files["/index.html"] = hostPage(people);
  await page.goto(host.origin);
  await placePiece(page.locator("hexshore-game"));
  expect(complaints).toEqual([]);
});

test("bots still play where the policy refuses workers", async ({ page, host }) => {
  host.headers["content-security-policy"] = strictPolicy().replace("'self' blob:", "'none'");
  host.files["/index.html"] = hostPage(withBots);
  const replies = await countWorkerReplies(page);
  await page.goto(host.origin);
  await playRoundWithBots(page.locator("hexshore-game"));
  expect(await replies()).toBe(0);
});

test("it says so when the policy refuses WebAssembly", async ({ page, host }) => {
  host.headers["content-security-policy"] = "default-src 'self'";
  host.files["/index.html"] = hostPage(people);
  await page.goto(host.origin);
  await expect(page.getByRole("alert")).toContainText("WebAssembly");
});

test("it says so when the browser has no WebAssembly", async ({ page, host }) => {
  await page.addInitScript("delete window.WebAssembly");
  host.files["/index.html"] = hostPage(people);
  await page.goto(host.origin);
  await expect(page.getByRole("alert")).toContainText("WebAssembly");
});

test("it says that it is loading while the .wasm file is slow to come", async ({ page, host }) => {
  host.files["/index.html"] = hostPage(people);
  const held = new Promise<Route>((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(host.origin);
  await expect(page.locator(".waiting").getByRole("status")).toBeVisible();
  await (await held).continue();
  await placePiece(page.locator("hexshore-game"));
});

test("it says so when the .wasm file is missing, and can try again @quick", async ({ page, host }) => {
  const wasm = `/embed/${readdirSync("dist/embed").find((name) => name.endsWith(".wasm"))}`;
  host.files = { "/index.html": hostPage(people), [wasm]: null };
  await page.goto(host.origin);
  await expect(page.getByRole("alert")).toContainText("WebAssembly");
  delete host.files[wasm];
  await page.locator("[data-action=again], [data-action=retry]").click();
  await placePiece(page.locator("hexshore-game"));
});

test("the element's example page plays and reports its events @quick", async ({ page, host, complaints }) => {
  host.folders = { "/": "." };
  await page.goto(`${host.origin}/examples/embed.html`);
  await placePiece(page.locator("hexshore-game"));
  await expect(page.locator("body > p > output")).toContainText("built");
  expect(complaints).toEqual([]);
});

test("the engine's example page plays a whole game", async ({ page, host }) => {
  host.folders = { "/": "." };
  host.types[".wasm"] = "text/plain";
  await page.goto(`${host.origin}/examples/engine.html`);
  await expect(page.locator("output")).toHaveText(/wins with 1[4-9] points/, { timeout: 150_000 });
});

test("the engine starts with no argument in a worker", async ({ page, host }) => {
  host.files["/index.html"] = "<!doctype html>";
  host.files["/worker.js"] = `
    import init, { Game } from "./engine/index.js";
    await init();
    postMessage(Game.create({ scenario: "base", players: 4 }).view(null).phase);`;
  await page.goto(host.origin);
  const phase = await page.evaluate(() => {
    const worker = new Worker("worker.js", { type: "module" });
    return new Promise((resolve) => worker.addEventListener("message", ({ data }) => resolve(data)));
  });
  expect(phase).toBe("setup");
});
