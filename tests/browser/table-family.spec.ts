/** House rules, goals of one's own, and pictures for those who cannot read. */
import { expect, type Locator, test } from "@playwright/test";
import { knightsGame } from "./support/knights.ts";
import { midGame, plenty } from "./support/positions.ts";
import { expectSecretsKept } from "./support/secrets.ts";
import { control, openTable } from "./support/table.ts";

test.use({ hasTouch: true, isMobile: true, contextOptions: { reducedMotion: "reduce" } });

test("H1: the friendly robber says whom it spares, and why a hex is not offered", async ({ page }) => {
  const game = midGame([{ cards: { knight: 1 } }, {}, { knights: 3 }], {
    houseRules: { friendlyRobber: true },
  });
  const table = await openTable(page, game, { touch: true });
  await table.play(0, { type: "play-knight" });
  await expect(table.tray(0).locator(".bubble")).toHaveText("Safe with 2 points or fewer: Blue and Orange");
  const spared = table.root.locator('.tray:has([data-role="spared"]) .heading .name');
  await expect(spared).toHaveText(["Blue", "Orange"]);

  const point = await table.root
    .locator("hexshore-board")
    .evaluate((board: HTMLElementTagNameMap["hexshore-board"]) => board.screenPoint("b4"));
  await page.touchscreen.tap(point.x, point.y);
  await expect(table.tray(0).getByRole("alert")).toHaveText(/friendly robber spares/);
});

test("H2, H3: the warning follows the hand limit, and the race and the ending each player's goal @quick", async ({
  page,
}) => {
  const nine = { hand: { lumber: 3, brick: 3, wool: 3 }, knights: 3 };
  const players = [
    { name: "Ann", target: 3 },
    { name: "Ben", target: 10 },
    { name: "Cy", target: 4 },
  ];
  const game = midGame([{ hand: plenty }, nine], { players, houseRules: { handLimit: 9 } });
  const table = await openTable(page, game, { touch: true });
  await expect(table.root.locator(".backs .badge")).toHaveText(["16!", "9", "0"]);
  await expect(table.root.locator(".notes")).toHaveText("Goals: 3 to 10 points");
  await expect(table.tray(0).locator(".own .score-badge")).toHaveAccessibleName(
    "Ann: 2 of 3 points, in the lead",
  );
  await expect(table.tray(1).locator(".own .score-badge")).toHaveAccessibleName("Ben: 4 of 10 points");

  await table.play(0, { type: "build-city", at: "b2:S" });
  await expect(table.root.locator(".verdict")).toHaveText("Ann reached their own goal of 3 points.");
  await expect(table.root.locator(".ending ol .name")).toHaveText(["Ann", "Cy", "Ben"]);
});

const picturesIn = (need: Locator) =>
  need.locator("[data-kind]").evaluateAll((all) => all.map((each) => each.getAttribute("data-kind")));

const hand = { lumber: 1, brick: 1, ore: 1, grain: 1 };

test("what each piece still needs is pictured while the hand shows, and only then", async ({ page }) => {
  const table = await openTable(page, midGame([{ hand }]), { touch: true, showNeeds: true });
  await expect(table.root).toHaveAttribute("data-mode", "around");
  await table.press(0, "peek");
  await table.press(0, "build");
  await expectSecretsKept(table, [0]);

  await page.setViewportSize({ width: 360, height: 640 });
  await expect(table.root).toHaveAttribute("data-mode", "pass");
  const needs = table.root.locator(".missing, .paid");
  await expect(table.root.locator(".costs")).toBeVisible();
  await expect(needs).toHaveCount(0);

  await table.press(0, "peek");
  const need = (thing: string) => table.root.locator(`.need[data-thing="${thing}"]`);
  await expect(need("road").locator(".paid")).toHaveCount(1);
  await expect(need("city")).toHaveAccessibleName("city: you still need 1 grain and 2 ore");
  expect(await picturesIn(need("city"))).toEqual(["grain", "ore", "ore"]);
  expect(await picturesIn(table.root.locator(control("piece", "settlement")))).toEqual(["wool"]);
  await table.play(0, { type: "end-turn" });
  await expect(needs).toHaveCount(0);
});

test("with open hands round a table, each tray has its own needs, clear of the board", async ({ page }) => {
  const table = await openTable(page, midGame([{ hand }, { hand: { brick: 1 } }]), {
    touch: true,
    openHands: true,
    showNeeds: true,
  });
  expect(await picturesIn(table.tray(1).locator('[data-thing="road"]'))).toEqual(["lumber"]);
  const [strip, board] = await Promise.all([
    table.tray(0).locator(".needs").boundingBox(),
    table.root.locator(".sea").boundingBox(),
  ]);
  expect(strip?.y).toBe(Number(board?.y) + Number(board?.height));
});

test("with Cities & Knights the strip also has a knight, a wall and each next level, and no card", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const saver = { hand: { wool: 1, paper: 1, coin: 1 }, citiesAndKnights: { improvements: { science: 2 } } };
  const table = await openTable(page, knightsGame([saver]), { openHands: true, showNeeds: true });
  const needs = table.root.locator(".need");
  expect(await needs.evaluateAll((all) => all.slice(3).map(({ ariaLabel }) => ariaLabel))).toEqual([
    "knight: you still need 1 ore",
    expect.stringMatching(/wall: you still need 2 brick/i),
    "Science level: you still need 2 paper",
    "Trade level: you still need 1 cloth",
    "Politics level: you have the cards",
  ]);
});
