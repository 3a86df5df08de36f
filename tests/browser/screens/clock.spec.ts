import { expect } from "@playwright/test";
import { press, radio, table, test } from "./support.ts";

test("the clock counts down by a name, warns, calls in a bot and gives the seat back @quick", async ({
  page,
}) => {
  await page.clock.install();
  await page.goto("./");
  await press(page, "options");
  await radio(page, "clock", "60").check();
  await radio(page, "first", "0").check();
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-action=options]")).toContainText("1 min clock");
  await press(page, "start");
  const [face, notes] = [page.locator('[data-clock="0"]').first(), page.locator("hexshore-clock-notes")];
  await expect(face).toHaveText(/^(1:00|0:\d\d)$/);

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  const seconds = Number((await face.locator("span").textContent())?.slice(2));
  await table(page).evaluate((drawn) => {
    const observer = new MutationObserver(() => drawn.setAttribute("data-redrawn", ""));
    observer.observe(drawn, { subtree: true, childList: true, characterData: true });
  });
  await page.clock.runFor((seconds - 9) * 1000);
  await expect(face).toHaveText("0:09");
  await expect(notes.getByRole("timer")).toHaveText("Red: 9 seconds left");
  await expect(notes.locator("[aria-live=polite]").last()).toHaveText("Red: time is nearly up.");
  await expect(table(page)).not.toHaveAttribute("data-redrawn");

  await page.clock.runFor(9000);
  await expect(table(page)).toHaveAttribute("data-step", "1");
  await expect(notes).toContainText("A bot moves for Red");
  await notes.locator("[data-action=take-back]").click();
  await expect(face).toHaveText("1:00");
});
