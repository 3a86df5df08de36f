import { expect } from "@playwright/test";
import { languages } from "../../../www/text/language.ts";
import { seriousViolations } from "./axe.ts";
import { misfits, sizes } from "./fit.ts";
import { press, test } from "./support.ts";
import { knightsTour, tour } from "./tour.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("axe finds nothing serious on any screen @quick", async ({ page }) => {
  await page.goto("./");
  await tour(page, async (name) => {
    expect.soft(await seriousViolations(page), name).toEqual([]);
  });
});

test("nor on those of Cities & Knights", async ({ page }) => {
  await page.goto("./");
  await knightsTour(page, async (name) => {
    expect.soft(await seriousViolations(page), name).toEqual([]);
  });
});

test("a sheet keeps the keyboard to itself, and a new screen gets it @quick", async ({ page }) => {
  await page.goto("./");
  await press(page, "settings");
  await expect(page.getByRole("dialog")).toBeFocused();
  await page.locator("[data-action=start]").focus();
  await expect(page.getByRole("dialog")).toBeFocused();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await page.locator("hexshore-saves .page").waitFor();
  await page.keyboard.press("Tab");
  await expect(page.locator("[data-action=back]")).toBeFocused();
});

for (const language of languages) {
  test.describe(language, () => {
    test.use({ locale: language });
    test("every screen fits every size @full", async ({ page }) => {
      const fit = async (name: string) => {
        for (const [width, height] of sizes) {
          await page.setViewportSize({ width, height });
          expect.soft(await misfits(page), `${name} at ${width}×${height}`).toEqual([]);
        }
      };
      await page.goto("./");
      await tour(page, fit);
      await knightsTour(page, fit);
    });
  });
}
