/** Cities & Knights on a game night: a public board, and a small phone that shows a hand. */
import { expect, type Locator, test } from "@playwright/test";
import { guest, Line } from "./support/granted.ts";
import { attackDue, busyRealms, faces, knightsGame } from "./support/knights.ts";
import { playCard } from "./support/progress.ts";
import { control } from "./support/table.ts";

test.use({ hasTouch: true, viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

/** A glyph may reach a pixel or two beyond its line. */
const isCut = (text: Locator) => text.evaluate((each) => each.scrollHeight > each.clientHeight + 2);

test("a public board has room for the whole forecast, whoever it touches", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 640 });
  const line = await Line.open(page);
  const players = ["Bastian", "Nerys", "Zahra", "Ann"].map((name) => ({ name }));
  for (const [strengths, forecast] of [
    [[0, 0, 0, 0], "4 players would each lose a city."],
    [[2, 2, 0, 0], "Bastian and Nerys would each draw a progress card."],
  ] as const) {
    const table = await line.show(attackDue([...strengths], { players }), guest(), { showing: "board" });
    const sentence = table.root.locator(".fate small");
    await expect(sentence).toHaveText(forecast);
    expect(await isCut(sentence), forecast).toBe(false);
  }
});

test("a small phone keeps its cards' pictures over a deep sheet, and cuts no headline", async ({ page }) => {
  const line = await Line.open(page);
  const game = busyRealms({ players: ["Bartholomew", "Ben", "Cho", "Di"].map((name) => ({ name })) });
  const table = await line.show(game, guest(0), { showing: "hand" });
  for (const sheet of ["cards", "citiesAndKnights"]) {
    await table.pointer.press(control(sheet));
    await table.pointer.find(`[data-drawer="${sheet}"]`);
    const picture = await table.root.locator(".hand .slot > .art").first().boundingBox();
    expect(picture?.height, sheet).toBeGreaterThan(28);
  }

  await playCard(table, "wedding");
  const headline = table.root.locator(".headlines");
  await expect(headline).toContainText("Bartholomew played Wedding.");
  expect(await isCut(headline)).toBe(false);
});

test("the news of a drawn card does not cover what the same roll asks", async ({ page }) => {
  const line = await Line.open(page);
  const drawing = (dice: number[]) => {
    const game = knightsGame([{ citiesAndKnights: { improvements: { science: 3 } } }], {}, { phase: "roll" });
    game.apply(0, { type: "roll" }, { dice: [...dice, faces.science] });
    return line.show(game, guest(0), { showing: "hand" });
  };
  await expect((await drawing([2, 2])).root.locator(".bubble")).toContainText("drew");

  const { root } = await drawing([1, 1]);
  await expect(root.locator(".task")).toHaveText("Aqueduct: take 1 resource");
  await expect(root.locator('[data-action="own-cards"]')).toHaveCount(1);
  await expect(root.locator(".bubble")).toHaveCount(0);
});
