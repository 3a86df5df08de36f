import { expect } from "@playwright/test";
import { Game } from "hexshore/engine";
import { finished, nearlyWon, openWith, press, radio, test, win } from "./support.ts";

test("a win advances the voyage, and is remembered @quick", async ({ page }) => {
  await openWith(page, nearlyWon());
  await win(page);
  await press(page, "voyages");
  await expect(page.locator("[aria-current=step]")).toHaveAttribute("data-port", "four-islands");
  await radio(page, "voyage", "traders").check();
  await page.reload();
  await expect(page.locator("[data-port=new-shores]")).toHaveAttribute("data-mark", "won");
  await expect(page.locator("label:has(:checked)")).toContainText("1 of 3 played");
  await page.locator("[aria-current=step]").click();
  await press(page, "sail");
  await expect(radio(page, "scenario", "forgotten-tribe")).toBeChecked();
});

test("a game that a bot wins counts as played", async ({ page }) => {
  const players = [{ settlements: ["e4:N"] }, { settlements: ["c2:SE"], chips: 13 }, {}];
  await openWith(
    page,
    Game.arrange({ scenario: "new-shores", players: [{}, { bot: "easy" }, {}] }, { players }),
  );
  await press(page, "end-turn");
  await page.locator("[slot=ending] [data-action=voyages]").click();
  await expect(page.locator("[data-port=new-shores]")).toHaveAttribute("data-mark", "played");
});

test("the replay scrubs through a finished game @quick", async ({ page }) => {
  const game = finished();
  const last = game.view(null).step;
  await openWith(page, game);
  await press(page, "replay");
  const pieces = () => page.locator("hexshore-board").evaluate((board) => Reflect.get(board, "view").pieces);
  for (const step of [last, 0, last - 1]) {
    await page.getByRole("slider").fill(`${step}`);
    await expect(page.locator("output")).toHaveText(`Move ${step} of ${last}`);
    await expect(page.locator(".scores b")).toHaveText(
      game.view(null, step).players.map(({ points }) => `${points}`),
    );
    expect(await pieces()).toEqual(game.view(null, step).pieces);
  }
  await press(page, "earlier", "run");
  await expect(page.locator("output")).toHaveText(`Move ${last} of ${last}`);
  await expect(page.locator(".log .now").first()).toContainText("city");
  await press(page, "back");
  await expect(page.locator("[slot=ending]")).toBeVisible();
});

test("the charts show the game's points, dice and cards", async ({ page }) => {
  const game = finished();
  await openWith(page, game);
  await press(page, "replay", "charts");
  await expect(page.locator(".points-chart .line")).toHaveCount(3);
  await expect(page.locator(".points-chart [text-anchor=middle]")).toHaveText([..."01234", "Turn"]);
  await expect(page.locator("ul.key li")).toHaveText(["Red: 5", "Blue: 2", "White: 2"]);
  await expect(page.locator('[data-total="8"]')).toContainText("8: rolled 3, expected 0.6");
  await expect(page.locator("[data-flow=spent] td")).toHaveText(["5", "0", "0"]);
  const produced = game.statistics().players.map((player) => `${player.produced}`);
  await expect(page.locator("[data-flow=produced] td")).toHaveText(produced);
});

test("the dice chart is open during play", async ({ page }) => {
  await openWith(page, nearlyWon());
  await press(page, "menu", "dice");
  await expect(page.locator(".dice-chart .count")).toHaveText([..."00000030100"]);
});
