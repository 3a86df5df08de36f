/** No known input traps the engine, so a stand-in does: the instance dies in the export that `trapIn` names. */
import { expect, type Page } from "@playwright/test";
import { test } from "../delivery/fixtures.ts";
import { click, exported, openEditor } from "../editor/support.ts";
import { newGame, openWith, place, placeAndStore, press, storedRevisions, table } from "./support.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test.beforeEach(({ page }) =>
  page.addInitScript(`
    window.trapIn = [];
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const exports = { ...(await instantiate(...args)).exports };
      let dead = false;
      for (const [name, call] of Object.entries(exports)) {
        if (typeof call !== "function") continue;
        exports[name] = (...args) => {
          if (!dead && trapIn[0] === name) dead = Boolean(trapIn.shift());
          if (dead) throw new WebAssembly.RuntimeError("unreachable");
          return call(...args);
        };
      }
      return Object.create(WebAssembly.Instance.prototype, { exports: { value: exports } });
    };`),
);

const trapIn = (page: Page, ...names: string[]) => page.evaluate(`trapIn = ${JSON.stringify(names)}`);
const saysSo = (page: Page) => expect(page.getByText("the game has restarted")).toBeVisible();
const tryToPlace = (page: Page) => page.locator("hexshore-board [data-at]").first().click({ force: true });

test("after a trap the page says so, and plays on from the stored game @quick", async ({ page }) => {
  await openWith(page, newGame());
  await placeAndStore(page);
  await trapIn(page, "applyBatch");
  await tryToPlace(page);
  await saysSo(page);
  await expect(table(page)).toHaveAttribute("data-step", "1");
  await placeAndStore(page);
  expect(await storedRevisions(page)).toHaveLength(1);
});

test("a trap in the autosave, with storage refused, goes back to the last copy", async ({ page }) => {
  await page.addInitScript(
    `IDBObjectStore.prototype.put = () => { throw new DOMException("", "SecurityError"); }`,
  );
  await openWith(page, newGame());
  await expect(page.getByRole("alert")).toContainText("not letting the game be saved");
  await place(page);
  await press(page, "menu", "leave", "close");
  await trapIn(page, "game_save");
  await tryToPlace(page);
  await page.waitForFunction("trapIn.length === 0");
  await expect(table(page)).toHaveAttribute("data-step", "1");
  await place(page);
});

test("a game that traps again as it opens is left, and stays stored", async ({ page }) => {
  await openWith(page, newGame());
  await placeAndStore(page);
  await trapIn(page, "applyBatch", "game_load");
  await tryToPlace(page);
  await saysSo(page);
  await press(page, "resume");
  await expect(table(page)).toHaveAttribute("data-step", "1");
});

test("a trap that the editor catches restarts it with its draft", async ({ page }) => {
  await openEditor(page);
  await click(page, "c3");
  const draft = await exported(page);
  await trapIn(page, "readDraft");
  await press(page, "maps");
  await saysSo(page);
  expect(await exported(page)).toBe(draft);
});

test("an engine that keeps trapping is given up, until the player tries again", async ({ page }) => {
  await openWith(page, newGame());
  await placeAndStore(page);
  await trapIn(page, "applyBatch", "game_load", "game_load");
  await tryToPlace(page);
  await press(page, "resume");
  await expect(page.getByRole("alert")).toContainText("could not start");
  await press(page, "retry", "resume");
  await expect(table(page)).toHaveAttribute("data-step", "1");
});
