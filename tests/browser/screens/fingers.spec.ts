/** The screens round the table forgive fingers as the table does. */
import { expect, type Page } from "@playwright/test";
import { click, fixChance, tab } from "../editor/support.ts";
import { Fingers } from "../support/fingers.ts";
import { liveControls, nextFrames, stopTheClock } from "../support/screen.ts";
import { expectForgiving } from "../support/sweep.ts";
import { finished, load, nearlyWon, press, test } from "./support.ts";

test.use({ hasTouch: true, isMobile: true, contextOptions: { reducedMotion: "reduce" } });

type Way = (page: Page) => Promise<unknown>;

const pressing =
  (...actions: string[]): Way =>
  (page) =>
    press(page, ...actions);

const inGame =
  (game: typeof finished, ...actions: string[]): Way =>
  async (page) => {
    await load(page, game());
    await press(page, ...actions);
  };

const inEditor =
  (then: Way): Way =>
  async (page) => {
    await press(page, "editor");
    await page.locator("hexshore-editor .world").waitFor();
    await nextFrames(page);
    await click(page, "c3");
    await then(page);
  };

/** How to reach each screen and sheet from a first visit. */
const screens: Record<string, Way> = {
  start: pressing(),
  options: pressing("options"),
  settings: pressing("settings"),
  rules: pressing("rules"),
  voyages: pressing("voyages"),
  lesson: pressing("learn"),
  menu: inGame(nearlyWon, "menu"),
  abandon: inGame(nearlyWon, "menu", "abandon"),
  again: inGame(nearlyWon, "menu", "again"),
  ending: inGame(finished),
  replay: inGame(finished, "replay"),
  async review(page) {
    await inGame(finished, "replay", "review")(page);
    await page.locator("hexshore-review h4").first().waitFor();
  },
  saves: inGame(finished, "leave", "saves"),
  delete: inGame(finished, "leave", "saves", "delete"),
  editor: inEditor(pressing()),
  mechanics: inEditor((page) => tab(page, "mechanics")),
  details: inEditor((page) => tab(page, "details")),
  share: inEditor(pressing("share")),
  drafts: inEditor(pressing("maps", "blank", "maps")),
};

/** The bots' trial of a map runs on by itself, so no two looks at it are alike. */
const RUNS_ON = "test";

const EDITOR_TABS = ["mechanics", "details"];

async function sweep(page: Page, name: string, wanted: (action: string) => boolean): Promise<string[]> {
  await fixChance(page);
  await page.addInitScript(() => {
    Date.now = () => 1_800_000_000_000;
    if (origin !== "null") sessionStorage.clear();
  });
  await stopTheClock(page);
  const [device, fingers] = [await page.context().newCDPSession(page), await Fingers.on(page)];
  const visit = async (screen: string) => {
    const { origin } = new URL(page.url());
    await page.goto("about:blank");
    if (origin !== "null") await device.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
    await page.goto("./");
    await page.locator("[data-action=start]").waitFor();
    await screens[screen]?.(page);
    if (await page.locator("hexshore-start").count())
      await page.locator(".card:last-child .map svg").waitFor();
    await page.mouse.move(0, 0);
    await page.waitForTimeout(150);
  };
  const reset = () => visit(name);
  const skipped = [RUNS_ON];
  if (EDITOR_TABS.includes(name)) {
    await visit("editor");
    skipped.push(...(await liveControls(page)).map(({ action }) => action));
  }
  await reset();
  const kinds = new Map((await liveControls(page)).map((found) => [found.action, found]));
  const effective = [];
  for (const [action, control] of kinds) {
    if (skipped.includes(action) || !wanted(action)) continue;
    if (
      await expectForgiving(page, fingers, {
        name: `${name}, ${action}`,
        control,
        rest: { x: 2, y: 400 },
        reset,
      })
    )
      effective.push(action);
  }
  return effective;
}

for (const name of Object.keys(screens)) {
  test(`every control forgives a double tap and a resting finger: ${name} @full`, async ({ page }) => {
    test.setTimeout(600_000);
    expect(await sweep(page, name, () => true)).not.toEqual([]);
  });
}

test("a double tap on a draft's bin only asks", async ({ page }) => {
  expect(await sweep(page, "drafts", (action) => action === "delete")).toEqual(["delete"]);
});

test("a finger still scrolls what is too long for the screen", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./");
  await press(page, "rules");
  const fingers = await Fingers.on(page);
  const finger = await fingers.land({ x: 180, y: 500 });
  for (let step = 0; step < 10; step++) await fingers.slide(finger, [{ x: 0, y: -20 }]);
  await fingers.lift();
  await expect
    .poll(() => page.locator("hexshore-sheet .body").evaluate(({ scrollTop }) => scrollTop))
    .toBeGreaterThan(100);
});
