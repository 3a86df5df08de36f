import { expect, type Page } from "@playwright/test";
import { scenarioToml } from "hexshore/engine";
import { click, expectPlayable, importFile, openEditor, press, test } from "./support.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const played = async (page: Page) =>
  Number((await page.locator("[data-report=games]").innerText()).match(/\d+/)?.[0]);

const total = async (page: Page, report: string) =>
  (await page.locator(`[data-report=${report}] b`).allInnerTexts()).reduce(
    (sum, text) => sum + Number.parseInt(text, 10),
    0,
  );

test("Test has bots play a map to a report, and names the island that nobody can reach @quick", async ({
  page,
}) => {
  // With no sea there are no ships, so the gold is out of everyone's reach.
  const toml = scenarioToml("base", 4)
    .replace("target = 10", "target = 4")
    .replace("F3    M8", "F3    M8    .    X5");
  await openEditor(page);
  await importFile(page, `${toml}\n[[regions]]\nrole = "foreign"\nhexes = ["c7"]`);
  await expectPlayable(page);
  await press(page, "test");
  await page.locator("[data-action=test-more]").waitFor({ timeout: 150_000 });
  expect(await played(page)).toBe(100);
  await expect(page.locator("[data-report=wins] li")).toHaveCount(4);
  expect(await total(page, "wins")).toBe(100);
  await expect(page.locator("[data-report=endings]")).toHaveText(/^Goal reached\s*100%$/);
  await expect(page.locator("[data-report=length]")).toHaveText(/Usually \d+ rounds, from \d+ to \d+/);
  await expect(page.locator("[data-report=unreached]")).toHaveText("Foreign: 1 hex, with gold field 5");
});

test("each patch of fog has its own share, so one that nobody can reach is named", async ({ page }) => {
  const toml = scenarioToml("base", 4)
    .replace("target = 10", "target = 4")
    .replace(".     M10", "?     M10")
    .replace("F3    M8", "F3    M8    .    ?");
  await openEditor(page);
  await importFile(page, `${toml}\n[pool]\ntiles = { D = 2 }\n[mechanics.fog]`);
  await expectPlayable(page);
  await press(page, "test");
  await page.locator("[data-action=test-more]").waitFor({ timeout: 150_000 });
  await expect(page.locator("[data-report=unreached] li")).toHaveText(["fog: 1 hex, with fog"]);
});

test("cancelling ends the worker and keeps the games so far, and an edit clears them", async ({ page }) => {
  // Holds back every game after the third, so that the run cannot end before it is cancelled.
  await page.addInitScript(`
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        let replies = 0;
        this.addEventListener("message", (event) => replies++ < 3 || event.stopImmediatePropagation());
      }
    };`);
  await openEditor(page, "new-shores");
  await press(page, "test");
  await expect(page.locator("progress")).toHaveJSProperty("position", 0.03);
  expect(page.workers()).toHaveLength(1);
  await press(page, "cancel");
  await expect.poll(() => page.workers()).toEqual([]);
  expect(await played(page)).toBe(3);
  await press(page, "test-more");
  await expect.poll(() => played(page)).toBe(6);

  await page.locator("input[value=terrain]").check();
  await click(page, "a2");
  await expect.poll(() => page.workers()).toEqual([]);
  await press(page, "test");
  await expect.poll(() => played(page)).toBe(3);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });
  test("after one visit the editor draws, tests and shares with no network", async ({
    page,
    context,
    host,
  }) => {
    await page.goto(`${host.origin}/site/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const url = page.url();
    await page.close();
    host.stop();

    const later = await context.newPage();
    await later.goto(url);
    await press(later, "editor", "maps", "four-islands");
    await click(later, "b1");
    await press(later, "test");
    await later.locator("[data-report=wins]").waitFor();
    await press(later, "share");
    const link = await later.locator("input[name=link]").inputValue();
    const guest = await context.newPage();
    await guest.goto(link);
    await expect(guest.locator("hexshore-start input[value=custom]")).toBeChecked();
  });
});
