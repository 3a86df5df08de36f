import type { Page } from "@playwright/test";
import { wonByMetropolis } from "../support/knights.ts";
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

/** Visits what Cities & Knights adds to those screens, from the start screen. */
export async function knightsTour(page: Page, visit: (name: string) => Promise<void>): Promise<void> {
  const go = async (name: string, ...actions: string[]) => {
    await press(page, ...actions);
    await visit(`knights: ${name}`);
  };
  await go("start", "expansion");
  await radio(page, "scenario", "new-shores").check();
  await go("rules", "rules");
  await go("editor", "close", "edit", "problems");
  await press(page, "back");
  await radio(page, "scenario", "cloth-for-catan").check();
  await go("refusal", "start");
  await go("editor's refusal", "edit", "test");
  await go("lesson", "back", "learn-expansion");
  await load(page, finished(crew));
  await load(page, wonByMetropolis(crew));
  await go("ending");
  await go("hands", "replay", "all-hands");
  await go("charts", "charts");
  await go("saves", "back", "leave", "saves");
  await press(page, "back", "logbook");
  await radio(page, "games", "cities-and-knights").check();
  await go("logbook");
}
