/** Progress cards and improvements, by touch on a phone. */
import { expect, test } from "@playwright/test";
import type { Action, ProgressCard } from "hexshore/engine";
import { progressCards } from "../../www/engine/knights.ts";
import { wordsIn } from "../../www/text/words.ts";
import { Fingers } from "./support/fingers.ts";
import { faces, knightsGame } from "./support/knights.ts";
import { choose, holding, playCard, uncover } from "./support/progress.ts";
import { stopTheClock } from "./support/screen.ts";
import { markupOf } from "./support/secrets.ts";
import { control, loadTable, openTable } from "./support/table.ts";

test.use({ hasTouch: true, viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });

const alone = { players: [{}, ...Array(3).fill({ bot: "easy" })] };
const touch = { touch: true };

test("each card that needs no place does what its presses say", async ({ page }) => {
  await stopTheClock(page);
  await openTable(page, knightsGame());
  const plays: [Action, value?: string | number][] = [
    [{ type: "play-crane", track: "science" }, "science"],
    [{ type: "play-irrigation" }],
    [{ type: "play-mining" }],
    [{ type: "play-road-building" }],
    [{ type: "play-commercial-harbor" }],
    [{ type: "play-master-merchant", from: 2 }, 2],
    [{ type: "play-merchant-fleet", resource: "coin" }, "coin"],
    [{ type: "play-resource-monopoly", resource: "lumber" }, "lumber"],
    [{ type: "play-trade-monopoly", resource: "cloth" }, "cloth"],
    [{ type: "play-deserter", from: 1 }, 1],
    [{ type: "play-saboteur" }],
    [{ type: "play-spy", from: 2 }, 2],
    [{ type: "play-warlord" }],
    [{ type: "play-wedding" }],
  ];
  for (const [action, value] of plays) {
    const card = action.type.replace("play-", "") as ProgressCard;
    const game = holding([card], alone);
    const table = await loadTable(page, game, { pace: "normal" });
    await playCard(table, card);
    if (value !== undefined) await table.press(0, action.type, value);
    game.apply(0, action);
    await expect(table.root.locator(".headlines")).toContainText(/^Red played /);
    expect((await table.game()).history(0), card).toEqual(game.history(0));
  }
});

test("Alchemist says what the dice would bring, and then asks for the real event die @quick", async ({
  page,
}) => {
  const game = holding(["alchemist"], { ...alone, dice: "manual" }, { phase: "roll" });
  const table = await openTable(page, game, touch);
  await table.press(0, "alchemist");
  await table.press(0, "red", 3);
  await table.press(0, "yellow", 4);
  await expect(table.root.locator(".outcome")).toContainText("7: large hands discard");
  await expect(table.root.locator(".outcome")).toContainText("A red 3 draws you a card on Science.");
  await table.press(0, "yellow", 2);
  await table.press(0, "play-alchemist");
  await table.press(0, "die-1", faces.science);
  await expect(table.root.locator(".bubble.secret")).toContainText("Red drew ");
  expect((await table.game()).view(null).lastRoll).toEqual([3, 2]);
});

test("End turn with a card too many leads to the cards, which say why one cannot be played", async ({
  page,
}) => {
  const cards: ProgressCard[] = ["alchemist", "intrigue", "irrigation", "spy", "spy"];
  const table = await openTable(page, holding(cards, alone), touch);
  await table.press(0, "end-turn");
  const drawer = table.root.locator('[data-drawer="cards"]');
  await expect(drawer.getByRole("heading")).toHaveText("Play or discard 1 card");
  await expect(drawer.locator(".obstacle")).toHaveText([
    "Only before your own roll.",
    "No rival’s knight touches your routes.",
  ]);
  await choose(table, 0, "discard-progress", "intrigue");
  await expect(drawer.locator(control("discard-progress"))).toHaveCount(0);
});

test("a double tap buys one level", async ({ page }) => {
  const table = await openTable(page, knightsGame([{ hand: { paper: 6 } }], alone), touch);
  await table.press(0, "citiesAndKnights");
  await (await Fingers.on(page)).doubleTap(await table.pointer.find(control("improve", "science")));
  await expect(table.root.locator(control("improve", "science"))).toHaveAccessibleName(
    "Raise Science to level 2 for 2 paper",
  );
  expect((await table.game()).view(null).step).toBe(1);
});

test("the reminder and the improvements are the same for two covered hands", async ({ page }) => {
  await openTable(page, knightsGame(), { seating: "pass" });
  const able = {
    hand: { paper: 2 },
    citiesAndKnights: { progress: ["alchemist", "crane"] as ProgressCard[] },
  };
  const idle = { hand: { ore: 2 }, citiesAndKnights: { progress: ["mining", "smith"] as ProgressCard[] } };
  const tour = async (...holdings: (typeof able | typeof idle)[]) => {
    const before = await loadTable(page, knightsGame(holdings, {}, { phase: "roll" }));
    const seen = [await markupOf(before)];
    await before.press(0, "alchemist");
    seen.push(await markupOf(before));
    const after = await loadTable(page, knightsGame(holdings));
    await after.press(0, "citiesAndKnights");
    return [...seen, await markupOf(after)];
  };
  const [first, second] = [await tour(able, idle), await tour(idle, able)];
  expect(first.map((markup, step) => markup === second[step])).toEqual([true, true, true]);
});

test("a slip has room for each card with each of its obstacles, in every language", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 640 });
  await stopTheClock(page);
  await openTable(page, knightsGame(), { seating: "around" });
  for (const { language, knights } of Object.values(wordsIn)) {
    const { effects, effectsAtSea, obstacles } = knights.cards;
    const texts = progressCards.flatMap((card) =>
      Object.entries({ [`${card} none`]: "", ...obstacles })
        .filter(([key]) => key.split(" ")[0] === card)
        .map(([, obstacle]) => [knights.terms.card[card], effectsAtSea[card] ?? effects[card], obstacle]),
    );
    const table = await loadTable(page, holding(["spy"]), { lang: language });
    await table.press(0, "cards");
    await uncover(table, 0);
    const cut = await table.root.locator(".slip p").evaluate((shown, all) => {
      const copy = shown.cloneNode() as HTMLElement;
      shown.after(copy);
      return all.filter(([name, effect, obstacle]) => {
        copy.innerHTML = `1/4 <b>${name}</b> ${effect} <b>${obstacle}</b>`;
        return copy.offsetHeight > Number(shown.parentElement?.clientHeight);
      });
    }, texts);
    expect.soft(cut).toEqual([]);
  }
});
