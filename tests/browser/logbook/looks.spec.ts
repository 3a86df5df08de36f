import { expect, type Page } from "@playwright/test";
import { seriousViolations } from "../screens/axe.ts";
import { allSizes, misfits } from "../screens/fit.ts";
import { load, press, test } from "../screens/support.ts";
import { backupOf, fixture, people, restore, sharedLines, won } from "./support.ts";

async function tour(page: Page, visit: (name: string) => Promise<void>): Promise<void> {
  await page.clock.setFixedTime("2026-12-29T12:00:00");
  await page.goto("./");
  await press(page, "logbook");
  await page.locator(".empty").waitFor();
  await visit("empty");
  await press(page, "back");
  await restore(page, backupOf(JSON.parse(fixture("logbook-1.json"))));
  await visit("start");
  await press(page, "who");
  await visit("who");
  await press(page, "close", "logbook");
  await visit("logbook");
  await press(page, "merge");
  await visit("merge");
  await press(page, "close", "back", "daily");
  await page.locator("[data-action=start]").waitFor();
  await visit("daily");
  await load(page, won(people("Bartholomew Featherstone", "歐陽司馬上官諸葛東方皇甫", "민준")));
  await page.locator("[slot=ending]").waitFor();
  await visit("ending");
  const link = (await sharedLines(page)).at(-1) ?? "";
  await visit("share");
  await page.goto(link);
  await page.locator("[data-action=start]").waitFor();
  await visit("challenge");
}

for (const locale of ["en", "ko", "zh-TW"]) {
  test.describe(locale, () => {
    test.use({ locale, hasTouch: true, contextOptions: { reducedMotion: "reduce" } });
    test("the logbook, the daily board and challenges fit every screen, and read aloud @full", async ({
      page,
    }) => {
      test.slow();
      await tour(page, async (name) => {
        for (const [width, height] of allSizes) {
          await page.setViewportSize({ width, height });
          await expect.poll(() => misfits(page), `${name} at ${width}x${height}`).toEqual([]);
        }
        if (locale === "en") expect(await seriousViolations(page), name).toEqual([]);
      });
    });
  });
}
