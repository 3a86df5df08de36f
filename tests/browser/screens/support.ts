import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";
import init, { Game, type Options, type View } from "hexshore/engine";
import type { HexshoreGame } from "../../../www/element/index.ts";
import { test as base } from "../delivery/fixtures.ts";

await init();

/** Fails on any uncaught error, which is also how a use of a freed game shows. */
export const test = base.extend<{ noCrash: undefined }>({
  noCrash: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("weberror", (error) => errors.push(error.error().message));
      await use(undefined);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const element = (page: Page): Locator => page.locator("hexshore-game");

/** Presses buttons in turn. An open sheet covers everything else. */
export async function press(page: Page, ...actions: string[]): Promise<void> {
  const sheet = page.locator("hexshore-sheet");
  // One locator, so that it follows a sheet that is still opening or closing.
  const scope = sheet.or(page.locator("body", { hasNot: sheet }));
  for (const action of actions) await scope.locator(`[data-action="${action}"]`).first().click();
}

export const radio = (page: Page, name: string, value: string): Locator =>
  page.locator(`input[name="${name}"][value="${value}"]`);

export const table = (page: Page): Locator => page.locator("hexshore-table .table");

export const saveOf = (page: Page): Promise<string | null> =>
  element(page).evaluate((game: HexshoreGame) => game.save());

export async function viewOf(page: Page): Promise<View> {
  await table(page).waitFor();
  return Game.load((await saveOf(page)) ?? "").view(null);
}

export function load(page: Page, game: Game): Promise<void> {
  return element(page).evaluate((target: HexshoreGame, save) => target.load(save), game.save());
}

export async function openWith(page: Page, game: Game): Promise<void> {
  await page.goto("./");
  await load(page, game);
}

/** Three people on the base board, before the first settlement. */
export const newGame = (options: Partial<Options> = {}): Game =>
  Game.create({ scenario: "base", players: 3, seed: 1, first: 0, ...options });

/** The revisions of the stored games. Reads the database as a later version will have to. */
export function storedRevisions(page: Page): Promise<number[]> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    // Opening it before the page has would create it, empty.
    if ((await indexedDB.databases()).length === 0) return [];
    const database = await result(indexedDB.open("hexshore"));
    const records = await result(database.transaction("games").objectStore("games").getAll());
    database.close();
    return records.flatMap((record) => record.revision ?? []);
  });
}

/** Places the next piece of a base game's set-up, and waits until it is stored. */
export async function placeAndStore(page: Page, nth = 0): Promise<void> {
  await table(page).waitFor();
  const total = async () => (await storedRevisions(page)).reduce((sum, revision) => sum + revision, 0);
  await expect.poll(total).toBeGreaterThan(0);
  const before = await total();
  await place(page, nth);
  await expect.poll(total).toBeGreaterThan(before);
}

export async function place(page: Page, nth = 0): Promise<void> {
  const { step } = await viewOf(page);
  await page.locator("hexshore-board [data-at]").nth(nth).click({ force: true });
  await expect(table(page)).toHaveAttribute("data-step", `${step + 1}`);
}

/** New Shores, where seat 0 wins by building a city at `winningCorner`. */
export const winningCorner = "d3:SE";

export function nearlyWon(players: Options["players"] = 3): Game {
  const game = Game.arrange(
    { scenario: "new-shores", players, seed: 1, target: 5 },
    {
      phase: "roll",
      players: [
        { settlements: [winningCorner, "e1:SE"], roads: ["e4/NW"], chips: 2, hand: { grain: 2, ore: 3 } },
        { settlements: ["c2:SE", "g2:N"], roads: ["c2/E"] },
        { settlements: ["e2:N", "g3:N"], roads: ["e2/NE"] },
      ],
    },
  );
  for (const [seat, dice] of [
    [4, 4],
    [4, 6],
    [3, 5],
  ].entries()) {
    game.apply(seat, { type: "roll" }, { dice });
    game.apply(seat, { type: "end-turn" });
  }
  game.apply(0, { type: "roll" }, { dice: [2, 6] });
  return game;
}

export function finished(players: Options["players"] = 3): Game {
  const game = nearlyWon(players);
  game.apply(0, { type: "build-city", at: winningCorner });
  return game;
}

export async function win(page: Page): Promise<void> {
  await page.locator(`[data-at="${winningCorner}"]`).click({ force: true });
  await page.locator("[slot=ending]").waitFor();
}

/** Opens the site with attributes on its element. They last through a reload, until the next call. */
export async function openAs(page: Page, attributes: string, address = "./"): Promise<void> {
  await page.route(
    ({ pathname }) => pathname === "/",
    async (route) => {
      const response = await route.fetch();
      const body = (await response.text()).replace("<hexshore-game>", `<hexshore-game ${attributes}>`);
      await route.fulfill({ response, body });
    },
  );
  await page.goto(address);
}

export const chooseFile = (page: Page, content: string | Buffer) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "file", mimeType: "", buffer: Buffer.from(content) });

/** The text of the file that a button downloads. */
export async function downloaded(page: Page, action: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, action)]);
  return readFile(await download.path(), "utf8");
}

/** Stores a game for the site's own element, as the first release did. The page must have opened its database. */
export function storeGame(page: Page, entry: { id: string }, save: string): Promise<void> {
  return page.evaluate(
    async ({ entry, save }) => {
      const request = indexedDB.open("hexshore");
      await new Promise((resolve) => request.addEventListener("success", resolve));
      const store = request.result.transaction("games", "readwrite").objectStore("games");
      store.put(entry, ["/#", "entry", entry.id]);
      store.put(save, ["/#", "save", entry.id]);
      await new Promise((resolve) => store.transaction.addEventListener("complete", resolve));
    },
    { entry, save },
  );
}

/** A save or a backup without its dice to come, which an export draws afresh. */
export const withoutDice = (text: string | null) =>
  text?.replace(/(generator\\?":\{\\?"s\\?":)\[[\d,]+\]/g, "$1[]");
