import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { Game } from "hexshore/engine";
import { openLogbook } from "../logbook/support.ts";
import { midGame } from "../support/positions.ts";
import { load, openWith, press, saveOf, storedRevisions, table, test, viewOf } from "./support.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Ann keeps the cards of two cities, and Ben builds two and wins. */
function thrownAway(): Game {
  const players = [{ name: "Ann" }, { name: "Ben" }, { name: "Cleo" }];
  const ben = { chips: 2, cards: { knight: 1 }, hand: { grain: 4, ore: 6 } };
  const game = midGame([{ chips: 1, hand: { grain: 4, ore: 6 } }, ben, {}], { players, target: 6 });
  game.apply(0, { type: "end-turn" });
  game.apply(1, { type: "roll" }, { dice: [2, 3] });
  for (const at of game.view(null).places.city) game.apply(1, { type: "build-city", at });
  return game;
}

const moments = (page: Page, kind: string) => page.locator(`[data-kind=${kind}] button`);
const board = (page: Page) => page.locator("hexshore-review hexshore-board");

for (const place of ["the site", "file://"]) {
  test(`the review shows a mistake with the better move, and plays on from it: ${place}`, async ({
    page,
  }) => {
    await page.goto(place === "file://" ? pathToFileURL(resolve("dist/hexshore.html")).href : "./");
    await load(page, thrownAway());
    await press(page, "replay", "review");
    await expect(page.locator("hexshore-review .points-chart .line")).toHaveCount(3);
    await expect(moments(page, "costliest")).toHaveText([
      /Turn 1\s*\d+% instead of \d+%\s*Ann ended the turn\.\s*Better: Build a city on the .*It scores 2 points now, against 0\./s,
    ]);

    await moments(page, "costliest").click();
    await expect(board(page).locator("[data-arrow]").first()).toBeAttached();
    const cities = await board(page).evaluate(({ view }: HTMLElementTagNameMap["hexshore-board"]) =>
      view?.pieces.filter(({ kind }) => kind === "city").map(({ seat }) => seat),
    );
    expect(new Set(cities)).toEqual(new Set([0]));
    await expect(page.locator(".caption .cards")).toHaveAccessibleName("4 grain and 6 ore");

    await press(page, "play-on");
    await expect(table(page)).toHaveAttribute("data-phase", "main");
    expect(await viewOf(page)).toMatchObject({ step: 0, active: 0 });
    // The finished game is kept beside the new one.
    await expect.poll(async () => (await storedRevisions(page)).length).toBe(2);
  });
}

test("a turning point names its largest cause first", async ({ page }) => {
  const ben = { chips: 2, hand: { wool: 1 } };
  const players = [{ name: "Ann" }, { name: "Ben" }, { name: "Cleo" }];
  const game = midGame([{ hand: { grain: 4, ore: 6 } }, ben, {}], { players, target: 6 });
  game.apply(0, { type: "offer", give: { grain: 4, ore: 6 }, get: { wool: 1 }, to: [1] });
  game.apply(1, { type: "accept", offer: game.view(null).offers[0]?.id ?? 0 });
  game.apply(0, { type: "end-turn" });
  game.apply(1, { type: "roll" }, { dice: [2, 3] });
  for (const at of game.view(null).places.city) game.apply(1, { type: "build-city", at });
  await openWith(page, game);
  await press(page, "replay", "review");
  await expect(moments(page, "turns").locator(".story").first()).toHaveText(
    /^Ann gave Ben 4 grain and 6 ore for 1 wool\. \+\d+$/,
  );
  await expect(moments(page, "costliest").first()).toContainText("Better: Turn down Ben’s trade");
});

test("each person has a review of their own, and the luck is the engine's @quick", async ({ page }) => {
  const game = thrownAway();
  await openWith(page, game);
  await press(page, "replay", "review");
  await page.locator("[data-action=review-seat][value='1']").click();
  await expect(page.locator(".findings")).toContainText("No decision was clearly worse than the hint.");
  await expect(page.getByRole("heading", { name: "Ben’s decisions" })).toBeVisible();
  const rows = game.statistics().luck.map(({ expected, rolled }) => [Math.round(expected), rolled, 0]);
  expect(rows.some(([, rolled]) => rolled)).toBe(true);
  await expect(page.locator(".luck-chart tbody td:not(:last-child)")).toHaveText(rows.flat().map(String));

  await page.reload();
  await expect(moments(page, "costliest")).toHaveCount(1);
});

test("the review of a released save can be stopped, and begun again", async ({ page }) => {
  // The first worker never hears of its job, so it is still at work however fast the machine is.
  await page.addInitScript(`let workers = 0;
    window.Worker = class extends Worker {
      isDeaf = workers++ === 0;
      postMessage(message) { if (!this.isDeaf) super.postMessage(message); }
    };`);
  await openWith(page, Game.load(readFileSync("tests/saves/format-1/phase-over.json", "utf8")));
  await press(page, "replay", "review");
  await expect(page.getByRole("progressbar", { name: "Weighing each decision…" })).toBeVisible();
  await press(page, "cancel-review");
  await expect(page.getByRole("status").filter({ hasText: "have not been weighed" })).toBeVisible();
  await press(page, "start-review");
  await expect(page.getByRole("heading", { name: /^Costliest/ })).toBeVisible();
  await expect(page.locator("hexshore-review .points-chart")).toBeVisible();
});

test("the replay steps by turn and shows every hand", async ({ page }) => {
  const game = thrownAway();
  await openWith(page, game);
  await press(page, "replay", "all-hands");
  await expect(page.locator(".scores .cards").nth(1)).toHaveAccessibleName("4 grain and 6 ore, Knight: 1");
  const steps = [];
  for (const action of ["later-turn", "later-turn", "earlier-turn", "earlier-turn"]) {
    await press(page, action);
    steps.push(Number(await page.getByRole("slider").inputValue()));
    await expect(page.locator("[data-action=play-on]")).toBeEnabled({ enabled: steps.length !== 2 });
  }
  expect(steps).toEqual([1, game.view(null).step, 1, 0]);
  await press(page, "all-hands");
  await expect(page.locator(".scores .cards")).toHaveCount(0);
});

test("a game that is played on has new dice, is marked in the logbook, and earns no voyage", async ({
  page,
}) => {
  const game = midGame(
    [{ chips: 7, hand: { grain: 2, ore: 3 } }, { chips: 7, hand: { grain: 2, ore: 3 } }, {}],
    {
      players: [{ name: "Ann" }, { bot: "easy" }, { bot: "easy" }],
    },
  );
  const [at] = game.view(null).places.city;
  game.apply(0, { type: "end-turn" });
  game.apply(1, { type: "roll" }, { dice: [1, 1] });
  game.apply(1, { type: "build-city", at: game.view(null).places.city[0] ?? "" });
  await openWith(page, game);
  await press(page, "replay", "play-on");
  await expect(table(page)).toHaveAttribute("data-step", "0");
  const generators = [game.save(), (await saveOf(page)) ?? ""].map((save) => JSON.parse(save).generator);
  expect(generators[1]).not.toEqual(generators[0]);

  await page.locator(`[data-at="${at}"]`).click({ force: true });
  await openLogbook(page);
  await expect(page.locator("[data-total]")).toHaveText(["1", "0", /\d/]);
  await expect(page.locator(".marks").first()).toHaveText("Played on from a replay");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("won");
});
