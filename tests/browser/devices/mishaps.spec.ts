import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { join, play } from "../../support/evening.mjs";
import { freePort } from "../../support/programs.mjs";
import { expectAllAt, news, startDuel, tableOf, test } from "./support.ts";

test("a guest joins and plays, and after a reload plays on @quick", async ({ site, tablet, newDevice }) => {
  const phone = await newDevice("Ann");
  await startDuel(tablet, phone, site);
  expect(phone.page.url()).toBe(site);
  await play([tablet, phone], 3);
  await expectAllAt(3, tablet, phone);

  await phone.page.reload();
  await expect(phone.page).toHaveTitle(/Your move/);
  await play([tablet, phone], 4);
  await expectAllAt(4, tablet, phone);
});

test("a move made with no network counts once, when it is back", async ({
  site,
  tablet,
  newDevice,
  newWire,
}) => {
  const [phone, wire] = [await newDevice("Ann"), await newWire(site)];
  await startDuel(tablet, phone, site, wire);
  await play([tablet, phone], 2);
  await phone.do("hint");
  await phone.read("[data-action=follow-hint]");

  wire.cut();
  await phone.do("follow-hint");
  await expect(news(phone, "no-relay")).toContainText("keeps trying");
  await expect(news(tablet, "away")).toContainText("Ann is away");
  await expectAllAt(2, tablet, phone);

  wire.mend();
  await expectAllAt(3, tablet, phone);
  for (const device of [tablet, phone]) await expect(news(device)).toHaveCount(0);
  await play([tablet, phone], 4);
  await expectAllAt(4, tablet, phone);
});

test("the game goes on after the host's reload, and after the host's absence", async ({
  site,
  tablet,
  newDevice,
}) => {
  const phone = await newDevice("Ann");
  await startDuel(tablet, phone, site);
  await play([tablet, phone], 3);
  await tablet.page.reload();
  await expectAllAt(3, tablet, phone);
  await play([tablet, phone], 4);

  await tablet.do("menu", "leave");
  await expect(news(phone, "no-host")).toContainText("The host is away");
  // A new tab, as on another day.
  await tablet.page.evaluate(() => sessionStorage.clear());
  await tablet.page.reload();
  await expectAllAt(4, tablet, phone);
  await play([tablet, phone], 7);
  await expectAllAt(7, tablet, phone);
});

test("a guest's half-written trade outlives the host's reload", async ({ site, tablet, newDevice }) => {
  const phone = await newDevice("Ann");
  await startDuel(tablet, phone, site);
  for (let step = 9; (await tableOf(phone).getAttribute("data-phase")) !== "main"; step++)
    await play([tablet, phone], step);
  await phone.do("trade");
  await phone.press("[data-action=get][value=ore]");
  await tablet.page.reload();
  await tablet.do("trade");
  await expect(news(phone)).toHaveCount(0);
  await phone.press("[data-action=get][value=ore]");
  await expect(phone.page.locator("[data-action=get][value=ore] .badge")).toHaveText("2");
});

test.describe("with a server of its own", () => {
  let server: ChildProcess;
  test.afterEach(() => server.kill());

  async function serve(port: number): Promise<void> {
    const args = ["package/serve.js", "--port", `${port}`];
    const started = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
    server = started;
    await once(started.stdout, "data");
  }

  test("the game goes on after the relay's restart", async ({ tablet, newDevice }) => {
    const [phone, port] = [await newDevice("Ann"), await freePort()];
    await serve(port);
    await startDuel(tablet, phone, `http://table.test:${port}/`);
    await play([tablet, phone], 1);

    server.kill("SIGKILL");
    for (const device of [tablet, phone]) await expect(news(device, "no-relay")).toBeVisible();
    await play([tablet], 2);
    await serve(port);
    await play([tablet, phone], 3);
    await expectAllAt(3, tablet, phone);
    for (const device of [tablet, phone]) await expect(news(device)).toHaveCount(0);
  });
});

test("a new phone takes a dead one's seat only when the host agrees", async ({ site, tablet, newDevice }) => {
  const [old, phone] = [await newDevice("Ann"), await newDevice("Ann")];
  const link = await startDuel(tablet, old, site);
  await play([tablet, old], 3);
  await old.page.close();

  await join(phone, link);
  await expect(news(phone, "watching")).toBeVisible();
  for (const answer of ["refuse-seat", "give-seat"]) {
    await phone.do("take-seat");
    await phone.press('li[data-seat="1"] [data-action=ask-seat]');
    await expect(news(tablet, "asks")).toContainText("Ann asks");
    await expect(phone.page.locator("[data-at], [data-action=hint]")).toHaveCount(0);
    await tablet.do(answer);
  }
  await play([tablet, phone], 4);
  await expectAllAt(4, tablet, phone);
});

test("a bot stands in until its guest is back", async ({ site, tablet, newDevice }) => {
  const phone = await newDevice("Ann");
  const link = await startDuel(tablet, phone, site);
  await play([tablet, phone], 2);
  await phone.page.goto("about:blank");

  await tablet.press("[data-news=away] [data-action=stand-in]");
  await expectAllAt(6, tablet);
  await phone.page.goto(link);
  await expectAllAt(6, tablet, phone);
  await expect(news(phone)).toHaveCount(0);
  await tablet.do("menu", "invite");
  await expect(tablet.page.locator('.seats li[data-seat="1"]')).toContainText("On their own device");
});
