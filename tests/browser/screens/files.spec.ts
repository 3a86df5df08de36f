/** Backups, exports from an installed app, and the encodings of files. */
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { Game, scenarioToml } from "hexshore/engine";
import { click } from "../editor/support.ts";
import { seriousViolations } from "./axe.ts";
import {
  chooseFile,
  downloaded,
  load,
  nearlyWon,
  newGame,
  openAs,
  openWith,
  placeAndStore,
  press,
  saveOf,
  test,
  viewOf,
  win,
  withoutDice,
} from "./support.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const notice = (page: Page) => page.getByRole("alert");
const isle = scenarioToml("base", 4).replace('"Catan"', '"Isle"');

async function restore(page: Page, backup: object | string, message: string): Promise<void> {
  await chooseFile(page, typeof backup === "string" ? backup : JSON.stringify(backup));
  await expect(notice(page)).toContainText(message);
  await press(page, "dismiss");
}

/** The save after the nth legal placement, at each of the first steps. */
function saveAfter(...choices: number[]): string {
  const game = newGame();
  for (const nth of choices) {
    const seat = game.view(null).active;
    for (const action of game.actions(seat).slice(nth, nth + 1)) game.apply(seat, action);
  }
  return game.save();
}

const backupOf = (save: string, savedAt: number) => ({
  ...JSON.parse(readFileSync(new URL("fixtures/backup-1.json", import.meta.url), "utf8")),
  games: [{ id: "7", savedAt, options: null, save }],
  maps: [],
  drafts: [],
});

test("a backup carries games, maps, drafts and voyages to other storage, once @quick", async ({ page }) => {
  await openWith(page, nearlyWon());
  await win(page);
  await load(page, newGame());
  await placeAndStore(page);
  const unfinished = await saveOf(page);
  await press(page, "menu", "leave", "editor");
  await click(page, "c3");
  await press(page, "back", "saves");
  await chooseFile(page, isle);
  await press(page, "saves");
  const backup = await downloaded(page, "backup");

  await openAs(page, 'storage-key="the app"', "./?app");
  await press(page, "saves");
  await chooseFile(page, backup);
  await expect(notice(page)).toContainText("Games added or updated: 2. Maps added: 2.");
  expect(await seriousViolations(page)).toEqual([]);
  await restore(page, backup, "Games added or updated: 0. Maps added: 0.");
  expect(withoutDice(await downloaded(page, "backup"))).toBe(withoutDice(backup));
  expect(JSON.parse(backup)).toMatchObject({ maps: [isle], voyages: { "new-shores": "won" } });
  await press(page, "open");
  await viewOf(page);
  expect(withoutDice(await saveOf(page))).toBe(withoutDice(unfinished));
});

test("a restore moves a game on, never back, and keeps both ways of one that forked", async ({ page }) => {
  await page.goto("./");
  await press(page, "saves");
  await restore(page, backupOf(saveAfter(0), 1), "updated: 1");
  await restore(page, backupOf(saveAfter(0, 0), 2), "updated: 1");
  await restore(page, backupOf(saveAfter(0), 3), "updated: 0");
  await restore(page, backupOf(saveAfter(0, 1), 4), "updated: 1");
  await restore(page, backupOf(saveAfter(0, 1), 4), "updated: 0");
  const { games } = JSON.parse(await downloaded(page, "backup"));
  expect(games.map(({ save }: { save: string }) => withoutDice(save))).toEqual(
    [saveAfter(0, 1), saveAfter(0, 0)].map(withoutDice),
  );
});

test("a backup in format 1 opens for ever, and a bad one says what is wrong @quick", async ({ page }) => {
  const text = readFileSync(new URL("fixtures/backup-1.json", import.meta.url), "utf8");
  await page.goto("./");
  await press(page, "saves");
  await restore(page, text.slice(0, -50), "damaged or cut short");
  await restore(page, { ...JSON.parse(text), format: 2 }, "newer");
  await restore(page, { ...JSON.parse(text), games: [{ id: 1 }] }, "damaged");
  await restore(page, backupOf("{}", 1), "Left out, being damaged or too new: 1.");
  await expect(page.locator(".game")).toHaveCount(0);
  await restore(page, text, "Games added or updated: 1. Maps added: 2.");
});

test("an app on the Home Screen exports through the share sheet, and downloads if that refuses", async ({
  page,
}) => {
  await page.addInitScript(`
    navigator.standalone = true;
    window.shared = [];
    navigator.canShare = ({ files }) => files.length > 0;
    navigator.share = async ({ files }) => {
      if (window.refusal || !navigator.userActivation.isActive) throw new DOMException("", window.refusal ?? "NotAllowedError");
      shared.push(await files[0].text());
    };`);
  let downloads = 0;
  page.on("download", () => downloads++);
  await openWith(page, newGame());
  await press(
    page,
    "menu",
    "export",
    "leave",
    "saves",
    "export",
    "backup",
    "back",
    "edit",
    "share",
    "export",
  );
  await expect
    .poll(() => page.evaluate<string[]>("shared").then((all) => all.map(withoutDice)))
    .toEqual([
      withoutDice(newGame().save()),
      withoutDice(newGame().save()),
      expect.stringContaining('"backup"'),
      expect.stringContaining("Catan"),
    ]);

  await page.evaluate("refusal = 'AbortError'");
  await press(page, "export");
  await page.evaluate("refusal = 'NotAllowedError'");
  expect(await downloaded(page, "export")).toContain("Catan");
  expect(downloads).toBe(1);
});

test("a save or a scenario in CP949 is to be saved as UTF-8, and UTF-16 opens", async ({ page }) => {
  const fog = Buffer.from([0xbe, 0xc8, 0xb0, 0xb3]).toString("latin1");
  const inCp949 = (text: string, name: string) => Buffer.from(text.replace(name, fog), "latin1");
  await page.goto("./");
  await press(page, "editor", "maps");
  await chooseFile(page, inCp949(isle, "Isle"));
  await expect(notice(page)).toContainText("save it as UTF-8");
  await chooseFile(page, newGame().save());
  await expect(notice(page)).toContainText("This is a saved game");

  await press(page, "close", "back", "saves");
  for (const file of [inCp949(isle, "Isle"), inCp949(newGame().save(), "Blue")]) {
    await chooseFile(page, file);
    await expect(notice(page)).toContainText("save it as UTF-8");
    await press(page, "dismiss");
  }
  const save = newGame().save().replace("Blue", "안개");
  await chooseFile(page, Buffer.from(`\ufeff${save}`, "utf16le"));
  expect(await viewOf(page)).toEqual(Game.load(save).view(null));
});
