import { expect, type Page } from "@playwright/test";
import { Game, type Options } from "hexshore/engine";
import { midGame } from "../support/positions.ts";
import { element, load, openWith, press, test, viewOf } from "./support.ts";

const portraits = (page: Page) => page.locator("[data-action=captain]");
const seatedNames = async (page: Page) => (await viewOf(page)).players.map(({ name }) => name);

test("bots sit down as captains, who can be changed, and keep their seats in a rematch @quick", async ({
  page,
}) => {
  await page.goto("./");
  const choose = async (bot: number, captain: string) => {
    await portraits(page).nth(bot).click();
    await page.locator(`[data-action=choose-captain][value="${captain}"]`).click();
  };
  await choose(0, "trader");
  await choose(1, "");
  await page.reload();
  await press(page, "start", "menu", "again", "confirm-again");
  await expect(page.locator("hexshore-sheet")).toHaveCount(0);
  const { players } = await viewOf(page);
  expect(players.map(({ captain }) => captain)).toEqual([undefined, "trader", undefined, "seafarer"]);
  expect(await seatedNames(page)).toEqual(["Red", "Zahra", "White", "Nerys"]);
  await expect(page.locator(".plaque .cameo")).toHaveCount(2);
  await element(page).evaluate((game) => game.setAttribute("lang", "ko"));
  await expect(page.locator(".plaque").nth(3)).toContainText("네리스");
});

/** Seat 1 has just taken the Longest Road, and the game now waits for a person. */
function afterAward(bot: Exclude<Options["players"], number>[number]): Game {
  const game = Game.arrange(
    { scenario: "base", players: [{}, { name: "Tamsin", ...bot }], seed: 1 },
    {
      active: 0,
      phase: "main",
      players: [{ settlements: ["e3:S"] }, { settlements: ["c3:N"], hand: { lumber: 5, brick: 5 } }],
    },
  );
  game.apply(0, { type: "end-turn" });
  game.apply(1, { type: "roll" }, { dice: [1, 1] });
  for (const side of ["NE", "E", "SE", "SW", "W"]) game.apply(1, { type: "build-road", at: `c3/${side}` });
  game.apply(1, { type: "end-turn" });
  return game;
}

test("a captain remarks on an award, in the log or a phone's news, until silenced", async ({ page }) => {
  await openWith(page, afterAward({ bot: "easy", captain: "city-builder" }));
  await expect(page.locator(".remark")).toHaveText("Tamsin: “Carve it in stone.”");
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.locator(".news")).toHaveText("Carve it in stone.");
  await press(page, "menu", "settings");
  await page.locator("input[name=reactions]").uncheck();
  await expect(page.locator(".remark")).toHaveCount(0);
  await expect(page.locator(".news")).toContainText("Longest Road");
});

test("a bot with only a level, and a person in a captain's seat, say nothing", async ({ page }) => {
  await openWith(page, afterAward({ captain: "city-builder" }));
  await expect(page.locator(".news")).toContainText("Longest Road");
  await expect(page.locator(".remark, .cameo")).toHaveCount(0);
  await load(page, afterAward({ bot: "easy" }));
  await expect(page.locator(".plaque .bot")).toHaveCount(1);
  await expect(page.locator(".remark, .cameo")).toHaveCount(0);
  await press(page, "menu", "settings");
  await expect(page.locator("input[name=sound]")).toBeVisible();
  await expect(page.locator("input[name=reactions]")).toHaveCount(0);
});

test("on a phone a tricked captain's protest is in sight beside a long row", async ({ page }) => {
  const game = midGame([{ hand: { grain: 2 }, cards: { monopoly: 1 } }, { hand: { wool: 7 } }], {
    players: [{}, { bot: "hard", captain: "trader" }],
  });
  game.apply(0, { type: "offer", give: { grain: 2 }, get: { wool: 1 } });
  game.apply(1, { type: "accept", offer: 1 });
  game.apply(0, { type: "play-monopoly", resource: "grain" });
  await page.setViewportSize({ width: 390, height: 844 });
  await openWith(page, game);
  await expect(page.locator(".remark")).toHaveText("I paid for those!");
  await expect(page.locator(".remark")).toBeInViewport({ ratio: 0.9 });
});
