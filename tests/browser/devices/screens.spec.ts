/** The screens round a game on several devices: how they read and fit, and the ways from one game to the next. */
import { type Browser, expect, type Page } from "@playwright/test";
import { languages } from "../../../www/text/language.ts";
import { seriousViolations } from "../screens/axe.ts";
import { allSizes, misfits } from "../screens/fit.ts";
import { nearlyWon, openWith, press, radio, test, win } from "../screens/support.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function invited(browser: Browser, host: Page, locale = "en"): Promise<Page> {
  const guest = await browser.newPage({
    locale,
    viewport: { width: 390, height: 844 },
    reducedMotion: "reduce",
  });
  await guest.goto((await host.locator("[data-invite]").getAttribute("href")) ?? "");
  await guest.locator("input[name=name]").fill("Bartholomew Featherstone");
  return guest;
}

test("guests stay for the next game that the host invites to, and through Back in the lobby", async ({
  page,
  browser,
}) => {
  await openWith(page, nearlyWon([{}, { bot: "easy" }, { bot: "easy" }]));
  await press(page, "menu", "invite");
  const guest = await invited(browser, page);
  await press(guest, "join");
  await guest.locator("[data-news=watching]").waitFor();
  await press(page, "close");
  await win(page);
  await guest.locator("[slot=ending]").waitFor();

  await press(page, "leave", "invite");
  await expect(guest.locator("[data-status=present]")).toContainText("You have a seat");
  await radio(page, "evening", "together").check();
  await page.goBack();
  await expect(guest.locator("[data-status=no-host]")).toBeVisible();
  await press(page, "invite");
  await expect(radio(page, "evening", "together")).toBeChecked();
  await expect(page.locator(".seats li").first()).toContainText("Bartholomew");
  await guest.close();
});

test("a watcher cannot ask for the seat of a guest who is there, and can be removed", async ({
  page,
  browser,
}) => {
  await page.goto("./");
  await press(page, "invite");
  const [seated, watcher] = [await invited(browser, page), await invited(browser, page)];
  await press(seated, "join");
  await seated.locator("[data-status=present]").waitFor();
  await press(page, "start");
  await press(watcher, "join", "take-seat");
  await expect(watcher.locator("[data-action=ask-seat]")).toHaveCount(3);
  await expect(watcher.locator("li[data-seat='1'] [data-action=ask-seat]")).toHaveCount(0);
  await press(page, "menu", "invite", "remove-watcher");
  await expect(watcher.locator("[data-ending=removed]")).toBeVisible();
  await Promise.all([seated.close(), watcher.close()]);
});

for (const locale of languages) {
  test.describe(locale, () => {
    test.use({ locale });
    test("the lobby, the way in, the wait and the menus pass axe and fit every size @full", async ({
      page,
      browser,
    }) => {
      const check = async (each: Page, name: string) => {
        expect.soft(await seriousViolations(each), name).toEqual([]);
        for (const [width, height] of allSizes) {
          await each.setViewportSize({ width, height });
          expect.soft(await misfits(each), `${name} at ${width}×${height}`).toEqual([]);
        }
      };
      await page.goto("./");
      await press(page, "invite");
      const guest = await invited(browser, page, locale);
      await check(guest, "the way in");
      await press(guest, "join");
      await guest.locator("[data-status=present]").waitFor();
      await check(guest, "the wait");
      await check(page, "the lobby");
      await press(page, "start", "menu", "invite");
      await check(page, "the devices");
      await press(guest, "menu");
      await check(guest, "a guest's menu");
      await guest.close();
    });
  });
}
