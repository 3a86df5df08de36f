import type { Page } from "@playwright/test";
import { finished, load, nearlyWon, press, radio } from "./support.ts";

const crew = [{ name: "Bartholomew Featherstone" }, { name: "歐陽司馬上官諸葛東方皇甫" }, { name: "민준" }];

/** Visits every screen round the table, from the start screen. */
export async function tour(page: Page, visit: (name: string) => Promise<void>): Promise<void> {
  const go = async (name: string, ...actions: string[]) => {
    await press(page, ...actions);
    await visit(name);
  };
  await page.locator(".card:last-child .map svg").waitFor();
  await go("start");
  await go("options", "options");
  await go("settings", "close", "settings");
  await press(page, "close");
  await radio(page, "scenario", "wonders").check();
  await go("rules", "rules");
  await go("voyages", "close", "voyages");
  await page.locator("[data-port=forgotten-tribe]").click();
  await go("landfall");
  await go("no-saves", "close", "back", "saves");
  await go("lesson", "back", "learn");
  await load(page, nearlyWon(crew));
  await go("menu", "menu");
  await go("dice", "dice");
  await go("abandon", "close", "menu", "abandon");
  await load(page, finished(crew));
  await go("ending");
  await go("replay", "replay", "later");
  await go("hands", "all-hands");
  await press(page, "review");
  await page.locator("hexshore-review h4").first().waitFor();
  await go("review");
  await go("charts", "charts");
  await go("saves", "back", "leave", "saves");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "x.json", mimeType: "", buffer: Buffer.from("{}") });
  await page.getByRole("alert").waitFor();
  await go("notice");
  await go("resume", "back");
}
