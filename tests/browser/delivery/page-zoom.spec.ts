import { expect, type Page } from "@playwright/test";
import { finished, load, newGame, openWith, press, radio, table, test } from "../screens/support.ts";
import { Fingers } from "../support/fingers.ts";

test.use({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  contextOptions: { reducedMotion: "reduce" },
});

const FIELDS = "select, textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])";

/** An iPhone zooms to a field whose text is under 16 px. */
async function expectLargeFields(page: Page, names: string[]): Promise<void> {
  for (const name of names) await page.locator(`hexshore-game [name=${name}]`).first().waitFor();
  const small = await page
    .locator(FIELDS)
    .evaluateAll((fields) =>
      fields
        .filter((each) => Number.parseFloat(getComputedStyle(each).fontSize) < 16)
        .map((each) => each.outerHTML),
    );
  expect(small).toEqual([]);
}

test("no field has text so small that an iPhone zooms to it @quick", async ({ page }) => {
  await page.goto("./");
  await expectLargeFields(page, ["name", "kind"]);
  await press(page, "daily");
  await page.locator("hexshore-challenge").waitFor();
  await expectLargeFields(page, ["name"]);
  await press(page, "back", "editor");
  await radio(page, "tab", "details").check();
  await press(page, "share");
  await expectLargeFields(page, ["name", "description", "link"]);
  await load(page, finished([{ name: "Ann" }, { bot: "easy" }, { bot: "easy" }]));
  await press(page, "share");
  await expectLargeFields(page, ["result"]);
  await press(page, "close", "leave", "logbook", "rename");
  await expectLargeFields(page, ["name"]);
});

test("a page that is zoomed in can be pinched out again, but not in", async ({ page }) => {
  await openWith(page, newGame());
  await table(page).waitFor();
  const browser = await page.context().newCDPSession(page);
  const fingers = await Fingers.on(page);
  /** On the board, which has a pinch of its own. */
  async function pinch(from: number, by: number): Promise<void> {
    fingers.pause();
    const ids = await fingers.land({ x: 150 - from, y: 300 }, { x: 150 + from, y: 300 });
    const shifts = [-by / 8, by / 8].map((x) => ({ x, y: 0 }));
    for (let step = 0; step < 8; step++) await fingers.slide(ids, shifts);
    await fingers.lift();
  }
  const scale = () => page.evaluate(() => visualViewport?.scale);
  await browser.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1.3 });
  await page.locator("hexshore-game[data-zoomed]").waitFor();
  await pinch(140, -80);
  await expect.poll(scale).toBe(1);
  await page.locator("hexshore-game:not([data-zoomed])").waitFor();
  await pinch(60, 80);
  expect(await scale()).toBe(1);
});
