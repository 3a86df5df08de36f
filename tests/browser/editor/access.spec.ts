import { expect, type Page } from "@playwright/test";
import { languages } from "../../../www/text/language.ts";
import { seriousViolations } from "../screens/axe.ts";
import { misfits, sizes } from "../screens/fit.ts";
import { draft, openEditor, press, switchOn, tab, test } from "./support.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function tour(page: Page, visit: (name: string) => Promise<void>): Promise<void> {
  await openEditor(page, "fog-islands");
  await page.locator("summary").click();
  for (const name of ["terrain", "numbers", "harbors", "areas", "details"]) {
    await tab(page, name);
    await visit(name);
  }
  await press(page, "test");
  await page.locator("[data-report=wins]").waitFor();
  await visit("report");
  await tab(page, "mechanics");
  for (const name of ["island-bonus", "gifts", "placed-harbors", "cloth", "fleet", "wonders"])
    await switchOn(page, name);
  await visit("mechanics");
  for (const name of ["problems", "share", "maps"]) {
    if (name === "maps") await press(page, "close");
    await press(page, name);
    if (name !== "problems") await page.getByRole("dialog").waitFor();
    await visit(name);
  }
}

test("axe finds nothing serious in any panel @quick", async ({ page }) => {
  await tour(page, async (name) => {
    expect.soft(await seriousViolations(page), name).toEqual([]);
  });
});

for (const language of languages) {
  test.describe(language, () => {
    test.use({ locale: language });
    test(`every panel fits every size${language === "en" ? "" : " @full"}`, async ({ page }) => {
      await tour(page, async (name) => {
        for (const [width, height] of sizes) {
          await page.setViewportSize({ width, height });
          expect.soft(await misfits(page), `${name} at ${width}×${height}`).toEqual([]);
        }
      });
    });
  });
}

test("the keyboard alone picks a brush, paints, undoes and changes tools @quick", async ({ page }) => {
  await openEditor(page);
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const tabTo = async (selector: string) => {
    for (let stops = 0; (await page.locator(`${selector}:focus`).count()) === 0; stops++) {
      expect(stops, `Tab reaches ${selector}`).toBeLessThan(40);
      await keys("Tab");
    }
  };
  await tabTo("input[name=brush]");
  await keys("ArrowRight");
  await tabTo(".surface");
  await keys("Home", "ArrowRight", "Enter", "ArrowRight", "Enter", "Control+Z");
  expect((await draft(page)).cells).toMatchObject({ a2: expect.stringMatching(/^H\d/), a3: "~" });

  await tabTo("input[name=tab]");
  await keys("ArrowRight", "ArrowRight");
  await tabTo(".surface");
  await keys("Enter");
  expect((await draft(page)).harbors).toHaveLength(1);
});
