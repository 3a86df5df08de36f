import { expect, type Page } from "@playwright/test";
import { Game, scenarioToml } from "hexshore/engine";
import entry from "./fixtures/entry-1.json" with { type: "json" };
import {
  chooseFile,
  downloaded,
  load,
  nearlyWon,
  newGame,
  openWith,
  place,
  placeAndStore,
  press,
  saveOf,
  storedRevisions,
  storeGame,
  table,
  test,
  viewOf,
} from "./support.ts";

const exported = (page: Page) => downloaded(page, "export");

test("a killed tab loses nothing @quick", async ({ page, context }) => {
  await openWith(page, newGame());
  await placeAndStore(page);
  await placeAndStore(page);
  const before = await viewOf(page);
  const session = await context.newCDPSession(page);
  session.send("Page.crash").catch(() => {}); // It never answers.
  await page.waitForEvent("crash");

  const reborn = await context.newPage();
  await reborn.goto("./");
  expect(await viewOf(reborn)).toEqual(before);
  await place(reborn);
});

test("a reload resumes with the hands covered", async ({ page }) => {
  await openWith(page, nearlyWon());
  await expect.poll(() => storedRevisions(page)).toEqual([1]);
  await press(page, "peek");
  await expect(page.locator("[data-action=peek]")).toHaveAccessibleName(/Hide/);
  await page.reload();
  await expect(page.locator("[data-action=peek]")).toHaveAccessibleName(/Show/);
});

test("a new game overwrites none, and each can be resumed, abandoned or deleted", async ({ page }) => {
  await openWith(page, newGame());
  await place(page);
  await press(page, "menu", "leave");
  await expect(page.locator("[data-action=resume]")).toContainText("Catan");
  await load(page, newGame({ scenario: "wonders" }));
  await load(page, newGame({ scenario: "fog-islands" }));
  await press(page, "menu", "abandon", "confirm-abandon", "saves");
  await expect(page.locator(".game h3")).toHaveText(["The Wonders of Catan", "Catan"]);
  await press(page, "delete", "confirm-delete");
  await expect(page.locator(".game h3")).toHaveText(["Catan"]);
  await press(page, "open");
  expect((await viewOf(page)).step).toBe(1);
});

test("a stored game of format 1 is listed, goes on, and can be played again @quick", async ({ page }) => {
  await page.goto("./");
  await press(page, "saves");
  await page.locator(".empty").waitFor();
  await storeGame(page, entry, newGame().save());
  await press(page, "back", "saves");
  await expect(page.locator(".game")).toContainText(/Catan.*Turn 17.*2026.*Ada.*4.*민준.*6/s);
  await press(page, "open");
  await placeAndStore(page);
  expect(await storedRevisions(page)).toEqual([42]);
  await press(page, "menu", "again", "confirm-again");
  await expect(table(page)).toHaveAttribute("data-phase", "roll");
});

test("a second tab pauses the first, which can take the game back @quick", async ({ page, context }) => {
  await openWith(page, newGame());
  await placeAndStore(page);
  const second = await context.newPage();
  await second.goto("./");
  await expect(page.getByRole("dialog")).toContainText("open in another tab");
  await placeAndStore(second);

  await page.bringToFront();
  await press(page, "take-over");
  await expect(table(page)).toHaveAttribute("data-step", "2");
  await expect(second.getByRole("dialog")).toContainText("open in another tab");
  expect(await storedRevisions(page)).toHaveLength(1);
});

test("two tabs that hear nothing of each other both keep their moves", async ({ page, context }) => {
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
    Object.defineProperty(navigator, "locks", { value: undefined });
  });
  await openWith(page, newGame());
  await expect.poll(() => storedRevisions(page)).toEqual([1]);
  const second = await context.newPage();
  await second.goto("./");
  await placeAndStore(second);
  await placeAndStore(second);
  await placeAndStore(page, 20);
  await expect(page.getByRole("alert")).toContainText("continues as a copy");

  const views = [await viewOf(page), await viewOf(second)];
  expect(views.map(({ step }) => step)).toEqual([1, 2]);
  await Promise.all([page.reload(), second.reload()]);
  expect([await viewOf(page), await viewOf(second)]).toEqual(views);
});

test("with storage refused, play goes on with a warning and an export @quick", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  });
  await openWith(page, newGame());
  await expect(page.getByRole("alert")).toContainText("not letting the game be saved");
  await place(page);
  expect(Game.load(await exported(page)).view(null).step).toBe(1);

  await press(page, "menu", "leave");
  await expect(page.locator("hexshore-sheet")).toContainText("This game is not saved");
  await press(page, "leave-anyway", "saves");
  await expect(page.locator(".empty")).toContainText("does not let the page keep games");
});

test("full storage is reported, keeps the last good save, and recovers", async ({ page }) => {
  await openWith(page, newGame());
  await placeAndStore(page);
  const mend = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    return () => Object.assign(IDBObjectStore.prototype, { put });
  });
  await place(page);
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  expect(await storedRevisions(page)).toEqual([2]);

  await mend.evaluate((restore) => void restore());
  await placeAndStore(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  expect((await viewOf(page)).step).toBe(3);
});

test("persistent storage is asked for once a game is stored", async ({ page }) => {
  let requests = 0;
  await page.exposeFunction("persist", () => ++requests);
  await page.addInitScript("navigator.storage.persist = () => persist()");
  await openWith(page, newGame());
  await placeAndStore(page);
  expect(requests).toBe(1);
});

test("an export opens again after a text editor has been at it", async ({ page }) => {
  await openWith(page, nearlyWon());
  const before = await viewOf(page);
  await press(page, "menu");
  const reordered = Object.fromEntries(Object.entries(JSON.parse(await exported(page))).reverse());
  const edited = `\uFEFF${JSON.stringify(reordered, null, "\t").replaceAll("\n", "\r\n")}`;
  await press(page, "leave", "saves");
  for (const encoding of ["utf8", "utf16le"] as const) {
    await chooseFile(page, Buffer.from(edited, encoding));
    expect(await viewOf(page)).toEqual(before);
    await press(page, "menu", "leave", "saves");
  }
  await expect(page.locator(".game")).toHaveCount(3);
});

test("each bad file is named for what it is, and harms nothing @quick", async ({ page }) => {
  await openWith(page, nearlyWon());
  const good = (await saveOf(page)) ?? "";
  await press(page, "menu", "leave", "saves");
  const cases: [string | Buffer, RegExp][] = [
    ['{"name": "something else"}', /not a saved game/],
    [good.slice(0, good.length / 2), /damaged/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1]), /not a saved game/],
    [JSON.stringify({ ...JSON.parse(good), format: 99 }), /newer version/],
    ["", /not a saved game/],
    [Buffer.alloc(16 * 2 ** 20 + 1, " "), /at most 16 MB/],
    ['map = "F7 Q"', /scenario cannot be played/],
  ];
  for (const [content, message] of cases) {
    await chooseFile(page, content);
    await expect(page.getByRole("alert")).toContainText(message);
    await press(page, "dismiss");
  }
  expect(await storedRevisions(page)).toEqual([1]);
  await press(page, "open");
  expect(await viewOf(page)).toEqual(Game.load(good).view(null));
});

for (const [own, away, back] of [
  [22, "lower", "raise"],
  [3, "raise", "lower"],
] as const) {
  test(`a file's goal of ${own} can be chosen again, and not passed`, async ({ page }) => {
    await page.goto("./");
    await press(page, "saves");
    await chooseFile(page, scenarioToml("base", 4).replace("target = 10", `target = ${own}`));
    await press(page, "options", ...Array<string>(4).fill(away));
    await expect(page.locator("output").first()).toHaveText(`${own > 10 ? own - 4 : own + 4} points`);
    await press(page, ...Array<string>(5).fill(back));
    await expect(page.locator("output").first()).toHaveText(`${own} points`);
  });
}

test("a scenario file is offered on the start screen, and plays", async ({ page }) => {
  await page.goto("./");
  await press(page, "saves");
  await chooseFile(page, scenarioToml("fog-islands", 4));
  await expect(page.locator("input[value=custom]")).toBeChecked();
  await press(page, "start");
  expect((await viewOf(page)).mechanics.fog).not.toBeNull();
});
