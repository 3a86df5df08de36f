/** Asking the bots for terms, and what a refusal leaves behind. */
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import type { Counts, PlayerOptions, Resource } from "hexshore/engine";
import { languages } from "../../www/text/language.ts";
import { seriousViolations } from "./screens/axe.ts";
import { test } from "./screens/support.ts";
import { midGame } from "./support/positions.ts";
import { control, loadTable, openTable, type Table } from "./support/table.ts";

test.use({ hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

const bots: PlayerOptions[] = [{ bot: "normal" }, { bot: "expert" }];

/** Blue is one ore short of a city and has wool to spare, White has only brick, and Orange holds one of each. */
const market = (hand: Counts<Resource>, last: PlayerOptions = { bot: "easy" }) =>
  midGame(
    [
      { hand },
      { hand: { grain: 2, ore: 2, wool: 3 } },
      { hand: { brick: 1 } },
      { hand: { lumber: 1, ore: 1 } },
    ],
    { players: [{}, ...bots, last] },
  );

const terms = (table: Table) => table.root.locator("[data-drawer=terms]");
const answer = (table: Table, seat: number) => terms(table).locator(`[data-answer="${seat}"]`);
const handOf = async (table: Table) => (await table.game()).view(0).players[0]?.hand;

async function askFor(table: Table, resource: Resource): Promise<void> {
  await table.press(0, "trade");
  await table.press(0, "get", resource);
  await table.press(0, "ask-terms");
  await answer(table, 1).waitFor();
}

for (const place of ["the site", "file://"]) {
  test(`a player asks who will give wool, and takes a bot's terms: ${place}`, async ({ page }) => {
    await page.goto(place === "file://" ? pathToFileURL(resolve("dist/hexshore.html")).href : "./");
    const table = await loadTable(page, market({ ore: 1 }), { touch: true });
    await askFor(table, "wool");
    await expect(terms(table)).toContainText("For 1 wool, they ask one of these:");
    await expect(answer(table, 2)).toContainText("I don’t have that to spare.");
    // It would take lumber too, but the player has none.
    await expect(answer(table, 1).getByRole("button")).toHaveAccessibleName("Give Blue 1 ore for 1 wool");
    expect((await table.game()).view(null).step).toBe(0);

    await table.press(0, "accept", 1);
    await expect.poll(() => handOf(table)).toMatchObject({ ore: 0, wool: 1 });
    await expect(table.root.locator(".drawer")).toHaveCount(0);
  });
}

test("a player asks what ore would fetch, by keyboard, and the expert keeps its word", async ({ page }) => {
  const game = midGame([{ hand: { ore: 2 } }, { hand: { grain: 2, ore: 2, wool: 3 } }, {}], {
    players: [{}, { bot: "expert" }, { bot: "easy" }],
  });
  const table = await openTable(page, game);
  await table.press(0, "hand", "ore");
  await table.root.locator(control("ask-terms")).press("Enter");
  await expect(answer(table, 2)).toContainText("I have no cards.");
  await expect(table.root.getByRole("button", { name: "Give White 1 ore for 1 wool" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect.poll(() => handOf(table)).toMatchObject({ ore: 1, wool: 1 });
});

test("a refusal keeps the draft, and brings a counter or a reason from each bot @quick", async ({ page }) => {
  const table = await openTable(page, market({ ore: 1, brick: 1, lumber: 1 }), { touch: true });
  await table.press(0, "hand", "brick");
  for (const resource of ["wool", "wool", "wool"]) await table.press(0, "get", resource);
  await table.press(0, "offer", "all");
  await expect(terms(table).getByRole("alert")).toHaveText("Nobody took your offer.");
  await expect(table.root.locator(".side .badge")).toHaveText(["1", "3"]);
  await expect(answer(table, 1).getByRole("button").first()).toBeVisible();
  await expect(answer(table, 2)).toContainText("I don’t have that to spare.");
  expect((await table.game()).view(null).offers).toEqual([]);

  // The answers were to that draft, and go with it.
  await table.press(0, "give", "ore");
  await expect(terms(table)).toHaveCount(0);
});

test("terms lapse when the player builds, and a bot on turn says why it declines", async ({ page }) => {
  let table = await openTable(page, market({ ore: 1, brick: 1, lumber: 1 }));
  await askFor(table, "wool");
  await table.play(0, { type: "build-road", at: table.mirror.view(null).places.road[0] ?? "" });
  await expect(terms(table)).toHaveCount(0);

  const game = midGame(
    [{ hand: { ore: 1 } }, { hand: { wool: 1 } }, {}],
    { players: [{}, ...bots] },
    { active: 1 },
  );
  game.apply(1, { type: "offer", give: { wool: 1 }, get: { ore: 1 }, to: [0] });
  table = await loadTable(page, game, { pace: "normal" });
  await table.press(0, "counter");
  await table.press(0, "get", "brick");
  await table.press(0, "offer", 1);
  await expect(table.root.getByRole("alert")).toHaveText("White: I don’t have that to spare.");
});

test("a player who lacks a card is told so, and is not given terms for it", async ({ page }) => {
  const table = await openTable(page, market({ ore: 1 }), { touch: true });
  await table.press(0, "trade");
  await table.press(0, "give", "grain");
  await table.press(0, "ask-terms");
  await expect(table.root.getByRole("alert")).toHaveText("You do not have the cards for that.");
  await expect(terms(table)).toHaveCount(0);
});

test("on a shared screen the terms tell nothing of the asker's hand", async ({ page }) => {
  await page.goto("./");
  const shown = [];
  for (const [own, others] of [
    ["ore", "lumber"],
    ["lumber", "ore"],
  ] as const) {
    const hands = [{ [own]: 1 }, { grain: 2, ore: 2, wool: 3 }, {}, { [others]: 1 }];
    const game = midGame(
      hands.map((hand) => ({ hand })),
      { players: [{}, ...bots, {}] },
    );
    const table = await loadTable(page, game, { touch: true });
    await askFor(table, "wool");
    const prices = await terms(table).ariaSnapshot();
    await table.press(0, "clear");
    await table.press(0, "give", "ore");
    await table.press(0, "ask-terms");
    await expect(terms(table)).toContainText("For 1 ore, they give");
    shown.push(prices + (await terms(table).ariaSnapshot()));
  }
  expect(shown[0]).toContain("Give Blue 1 ore for 1 wool");
  expect(shown[1]).toBe(shown[0]);
});

for (const lang of languages) {
  test(`the terms fit and pass axe in ${lang} @full`, async ({ page }) => {
    const table = await openTable(page, market({ ore: 2, brick: 2, lumber: 2, grain: 2 }), { lang });
    await askFor(table, "wool");
    expect(await seriousViolations(page)).toEqual([]);
    for (const [width, height] of [
      [360, 640],
      [844, 390],
      [1024, 640],
      [768, 1024],
    ] as const) {
      await page.setViewportSize({ width, height });
      for (const part of [terms(table), table.root.locator(control("ask-terms")), answer(table, 3)])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });
}
