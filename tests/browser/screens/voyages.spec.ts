import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { Game, type Options } from "hexshore/engine";
import {
  chooseFile,
  downloaded,
  nearlyWon,
  openAs,
  openWith,
  press,
  radio,
  test,
  viewOf,
  win,
} from "./support.ts";

const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8"));

const port = (page: Page, id: string) => page.locator(`[data-port=${id}]`);

const againstHardBots: Options["players"] = [{}, { bot: "hard" }, { bot: "hard" }];

/** One city short of the scenario's own goal. */
function aboutToWin(crew: Options["players"]): Game {
  const players = [{ settlements: ["d3:SE"], chips: 12, hand: { grain: 2, ore: 3 } }, {}, {}];
  return Game.arrange({ scenario: "new-shores", players: crew }, { players });
}

test("the first release's progress and medals of format 1 are on the chart, and in a backup @quick", async ({
  page,
}) => {
  const records = { voyages: fixture("settings-1.json").voyages, medals: fixture("medals-1.json") };
  await page.goto("./");
  await page.evaluate((records) => {
    for (const [name, value] of Object.entries(records))
      localStorage.setItem(`hexshore:/#:${name}`, JSON.stringify(value));
  }, records);
  await page.reload();
  await press(page, "saves");
  const backup = await downloaded(page, "backup");

  await openAs(page, 'storage-key="elsewhere"', "./?elsewhere");
  await press(page, "saves");
  await chooseFile(page, backup);
  await expect(page.getByText("Games added or updated: 0")).toBeVisible();
  await page.reload();
  await press(page, "back", "voyages");
  await expect(port(page, "new-shores")).toHaveAttribute("data-medals", "won hard feat");
  await expect(port(page, "wonders")).toHaveAttribute("data-medals", "feat");
  await expect(page.getByRole("img", { name: "4 of 30 medals" })).toBeVisible();

  await port(page, "wonders").click();
  await expect(page.locator("[data-log]")).toContainText("Every island sent a stone");
  await expect(page.locator("[data-earned=true]")).toContainText("Finish all four levels");
  await page.goBack();
  await port(page, "new-world").click();
  await expect(page.locator(".story p")).toHaveText([/drew a sunrise/]);
  await press(page, "sail");
  await expect(radio(page, "scenario", "new-world")).toBeChecked();
});

test("a win against hard bots earns its medal only at the scenario's own goal", async ({ page }) => {
  await openWith(page, nearlyWon(againstHardBots));
  await win(page);
  await press(page, "voyages");
  await expect(port(page, "new-shores")).toHaveAttribute("data-medals", "won");
  await expect(port(page, "new-shores")).toHaveClass(/fresh/);

  await openWith(page, aboutToWin(againstHardBots));
  await win(page);
  await expect(page.locator("[slot=ending] [data-action=voyages]")).toHaveAccessibleName(/Victory, Mastery$/);
  await press(page, "voyages");
  await expect(port(page, "new-shores")).not.toHaveClass(/fresh/);
  await page.reload();
  await expect(port(page, "new-shores")).toHaveAttribute("data-medals", "won hard");
});

test("a bot that is made hard for the last turn brings no mastery", async ({ page }) => {
  await openWith(page, aboutToWin([{}, { bot: "easy" }, { bot: "hard" }]));
  await page.locator("[data-action=player][value='1']").first().click();
  await page.locator("[data-action=controller][value=hard]").click();
  await expect.poll(async () => (await viewOf(page)).players[1]?.bot).toBe("hard");
  await win(page);
  await expect(page.locator("[slot=ending] [data-action=voyages]")).toHaveAccessibleName(/: Victory$/);
  await press(page, "voyages");
  await expect(port(page, "new-shores")).toHaveAttribute("data-medals", "won");
});
