import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";
import { parse } from "smol-toml";
import type { HexshoreBoard } from "../../../www/board/board.ts";
import { press, radio } from "../screens/support.ts";

export { press, test } from "../screens/support.ts";

const board = (page: Page): Locator => page.locator("hexshore-editor hexshore-board");

export const verdict = (page: Page): Locator => page.locator("[data-action=problems]");

export const expectPlayable = (page: Page) => expect(verdict(page)).toHaveAttribute("data-problems", "0");

/** Makes the numbers that the editor deals, and the seeds of games, the same in every run. */
export async function fixChance(page: Page): Promise<void> {
  await page.addInitScript(() => {
    let state = 1;
    Math.random = () => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647;
    };
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => {
      // The ids of stored things, which are three words long, must still differ.
      if (array.byteLength === 12) return random(array);
      new Uint8Array(array.buffer, array.byteOffset, array.byteLength).fill(7);
      return array;
    };
  });
}

/** From the start screen. `from` is a button of the Maps sheet. */
export async function openEditor(page: Page, from?: string): Promise<void> {
  await page.goto("./");
  await press(page, "editor");
  if (from) await press(page, "maps", from);
  await board(page).locator(".world").waitFor();
}

export const tab = (page: Page, name: string) => radio(page, "tab", name).check();
export const brush = (page: Page, id: string) => radio(page, "brush", id).check();
export const switchOn = (page: Page, name: string) => page.locator(`input[name="${name}"]`).check();

export async function step(page: Page, count: string, by: number): Promise<void> {
  const button = page.locator(`[data-count="${count}"] [data-action=${by > 0 ? "more" : "less"}]`);
  for (let presses = 0; presses < Math.abs(by); presses++) await button.click();
}

export const pointOf = (page: Page, at: string) =>
  board(page).evaluate((element: HexshoreBoard, place) => element.screenPoint(place), at);

/** `places` are separated by spaces, here and below. */
export async function click(page: Page, places: string): Promise<void> {
  for (const at of places.split(" ")) {
    const { x, y } = await pointOf(page, at);
    await page.mouse.click(x, y);
  }
}

export async function drag(page: Page, places: string): Promise<void> {
  for (const [index, at] of places.split(" ").entries()) {
    const { x, y } = await pointOf(page, at);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

export async function exported(page: Page): Promise<string> {
  await press(page, "share");
  const download = page.waitForEvent("download");
  await page.locator("[data-action=export]").click();
  const text = await readFile(await (await download).path(), "utf8");
  await press(page, "close");
  return text;
}

export async function importFile(page: Page, buffer: Buffer | string): Promise<void> {
  if ((await page.locator("hexshore-sheet").count()) === 0) await press(page, "maps");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "x.toml", mimeType: "", buffer: Buffer.from(buffer) });
}

/** A file as another TOML parser reads it, with the map as its cells by name. */
export function contentsOf(toml: string): { cells: Record<string, string> } & Record<string, unknown> {
  const { map, ...keys } = JSON.parse(JSON.stringify(parse(toml)));
  const rows = String(map).trim().split("\n");
  const cells = rows.flatMap((row, index) =>
    row
      .trim()
      .split(/\s+/)
      .map((word, column) => [`${"abcdefghijkl"[index]}${column + 1}`, word]),
  );
  return { ...keys, cells: Object.fromEntries(cells.filter(([, word]) => word !== ".")) };
}

/** The latest draft, as the browser has stored it. */
export const storedToml = (page: Page): Promise<string> =>
  page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.endsWith(":drafts"));
    return JSON.parse(localStorage.getItem(key ?? "") ?? "{}").drafts?.[0]?.toml ?? "";
  });

export const draft = async (page: Page) => contentsOf(await storedToml(page));
