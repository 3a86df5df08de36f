import { expect } from "@playwright/test";
import { Game } from "hexshore/engine";
import { join, linkOf, play, saveOf } from "../../support/evening.mjs";
import { load, nearlyWon } from "../screens/support.ts";
import { tableOf, test } from "./support.ts";

test("a guest who has come in midway wins, and keeps the seat in a rematch", async ({
  site,
  tablet,
  newDevice,
}) => {
  const phone = await newDevice("Ann");
  await tablet.open(site);
  await load(tablet.page, nearlyWon([{ name: "Ann" }, { bot: "easy" }, { bot: "easy" }]));
  await tablet.do("menu", "invite");
  await join(phone, await linkOf(tablet));
  await phone.do("take-seat");
  await phone.press('li[data-seat="0"] [data-action=ask-seat]');
  await tablet.do("give-seat");
  await tablet.page.keyboard.press("Escape");
  await play([phone]);
  await expect(phone.page.locator("[slot=ending]")).toContainText("you keep your seat");
  for (const device of [tablet, phone])
    expect(Game.load((await saveOf(device)) ?? "").view(null).winners).toEqual([0]);

  await tablet.do("again");
  await expect(tableOf(phone)).toHaveAttribute("data-phase", "setup");
  expect(await saveOf(tablet)).toBeNull();
  // By then everyone has placed twice.
  await play([phone], 12);
  await expect(phone.page.locator('.tray[data-seat="0"]')).toBeVisible();
});
