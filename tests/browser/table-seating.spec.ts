import { expect, test } from "@playwright/test";
import type { Action } from "hexshore/engine";
import { Fingers } from "./support/fingers.ts";
import { midGame, plenty } from "./support/positions.ts";
import { nextFrames } from "./support/screen.ts";
import { findScript } from "./support/script.ts";
import { expectSecretsKept } from "./support/secrets.ts";
import { control, openTable, type Table } from "./support/table.ts";

test.use({ hasTouch: true });

const seatings = ["around", "pass"] as const;

/** The most taps that an action may take. A covered hand has its trade opened first, which is one more. */
function tapLimit(action: Action): number {
  switch (action.type) {
    case "roll":
    case "end-turn":
    case "accept":
    case "pick":
    case "steal":
      return 1;
    case "build-road":
    case "build-ship":
    case "build-settlement":
    case "build-city":
    case "move-robber":
    case "move-pirate":
      return 2;
    // Lift, the place, confirm.
    case "move-ship":
    // More on a short tray, the drawer, the card.
    case "buy-card":
    case "play-knight":
    case "play-road-building":
    case "play-year-of-plenty":
    // The curtain before the first card, the card, and Discard after the last.
    case "discard":
      return 3;
    case "play-monopoly":
    case "trade-bank":
      return 4;
    // Open, a tap for each card, and the partner.
    case "offer":
      return 2 + cardsIn(action.give) + cardsIn(action.get);
    default:
      throw new Error(`No tap count is set for ${action.type}`);
  }
}

const tablets = { small: { width: 962, height: 601 }, large: { width: 1024, height: 768 } };

const cardsIn = (cards: object): number => Object.values(cards).reduce((sum, count) => sum + count, 0);

/** Runs in the page: whatever of the trays lies over the board while an offer is open. The map moves clear of a list of counters. */
function overTheBoard(table: Element): string[] {
  const board = table.querySelector("hexshore-board")?.getBoundingClientRect();
  if (!board || !table.querySelector("[data-offer]")) return ["There is no offer to check"];
  const covers = (box: DOMRect) =>
    Math.min(box.right - board.left, board.right - box.left, box.bottom - board.top, board.bottom - box.top) >
    1;
  return [...table.querySelectorAll(".tray :is(.body, .terms, .drawer, button:not(.counter-offer))")]
    .filter((element) => covers(element.getBoundingClientRect()))
    .map(({ className }) => className);
}

const aSeven = { dice: [3, 4] };
const eight = { lumber: 4, wool: 4 };
const sevenAhead = (active: number) =>
  midGame(
    [{ hand: eight }, { hand: eight }, { hand: { ore: 1 } }, { hand: eight }],
    { dice: "manual" },
    { active, phase: "roll" },
  );

for (const seating of seatings) {
  test.describe(seating, () => {
    for (const viewport of seating === "around" ? [tablets.small, tablets.large] : [tablets.large]) {
      test(`four humans play a whole game at ${viewport.width}×${viewport.height} within the tap counts, with no hidden card in the DOM and no offer over land @full`, async ({
        page,
      }) => {
        test.setTimeout(1_500_000);
        await page.setViewportSize(viewport);
        const script = findScript({ scenario: "new-shores", players: 4, target: 7 }, [
          "traded",
          "bank-traded",
          "discarded",
          "card-played",
        ]);
        const table = await openTable(page, script.start, { touch: true, seating });
        await expect(table.root).toHaveAttribute("data-mode", seating);

        for (const { seat, action } of script.moves) {
          // Only a player who discards uncovers a hand.
          const mayShow = action.type === "discard" ? [seat] : [];
          table.pointer.watch = () => expectSecretsKept(table, mayShow);
          const taps = await table.play(seat, action);
          expect(taps, action.type).toBeLessThanOrEqual(tapLimit(action));
          if (action.type === "offer") expect(await table.root.evaluate(overTheBoard)).toEqual([]);
        }
        await expect(page.getByRole("dialog", { name: /win/ })).toBeVisible();
      });
    }

    test("a trade, a bank trade, a road and an idle turn keep to their tap counts with every hand covered @quick", async ({
      page,
    }) => {
      // The first roll of this seed is not a 7.
      const game = midGame([{ hand: plenty }, { hand: { ore: 1 } }], { seed: 2 });
      const table = await openTable(page, game, { touch: true, seating });
      table.pointer.watch = () => expectSecretsKept(table, []);

      const offering = await table.play(0, { type: "offer", give: { brick: 1 }, get: { ore: 1 }, to: [1] });
      const offer = table.mirror.view(null).offers[0]?.id ?? Number.NaN;
      expect(offering + (await table.play(1, { type: "accept", offer }))).toBe(5);
      expect(await table.play(0, { type: "trade-bank", give: "wool", get: "grain" })).toBe(4);
      expect(await table.play(0, { type: "build-road", at: game.view(null).places.road[0] ?? "" })).toBe(2);
      await table.play(0, { type: "end-turn" });
      expect((await table.play(1, { type: "roll" })) + (await table.play(1, { type: "end-turn" }))).toBe(2);
    });

    test("answers and counter-offers stay in the trays, and a new one pushes none aside", async ({
      page,
    }) => {
      const hands = [{ hand: plenty }, { hand: { ore: 1 } }, { hand: { ore: 1 } }, { hand: { ore: 2 } }];
      const table = await openTable(page, midGame(hands), { touch: true, seating });
      await table.play(0, { type: "offer", give: { brick: 1 }, get: { ore: 1 } });
      const offer = table.mirror.view(null).offers[0]?.id ?? Number.NaN;
      await table.play(1, { type: "accept", offer });
      await table.play(2, { type: "accept", offer });
      await table.play(3, { type: "offer", give: { ore: 2 }, get: { brick: 2 }, to: [0], replyTo: offer });

      await expect(table.tray(0).locator(control("confirm"))).toHaveCount(2);
      for (const viewport of Object.values(tablets)) {
        await page.setViewportSize(viewport);
        await nextFrames(page);
        expect(await table.root.evaluate(overTheBoard)).toEqual([]);
      }
      await table.press(0, "next-offer");
      await expect(table.tray(0).getByRole("img", { name: "2 brick" })).toBeVisible();
      await expect(table.tray(0).locator(control("accept"))).toBeVisible();
      await table.play(0, { type: "confirm", offer, with: 2 });
      expect((await table.game()).view(2).players[2]?.hand).toMatchObject({ brick: 1, ore: 0 });
    });
  });
}

test("a tablet seats its players around the table, each tray turned to its edge", async ({ page }) => {
  const table = await openTable(page, midGame([]), { touch: true });
  const turns = await table.root.locator(".tray").evaluateAll((trays) =>
    trays.map((tray) => {
      const { a, b } = new DOMMatrix(getComputedStyle(tray).transform);
      return Math.round((Math.atan2(b, a) * 180) / Math.PI);
    }),
  );
  expect(turns).toEqual([0, 90, 180, -90]);
});

test("around the table everyone discards at once @quick", async ({ page }) => {
  const table = await openTable(page, sevenAhead(1), { touch: true });
  await table.play(1, { type: "roll" }, aSeven);
  const fingers = await Fingers.on(page);
  const together = async (selector: string) =>
    fingers.tap(
      ...(await Promise.all(
        [0, 1, 3].map((seat) => table.pointer.find(`[data-seat="${seat}"] ${selector}`)),
      )),
    );

  await together(control("choose-discards"));
  await expect(table.root.locator(control("hand", "wool"))).toHaveText(["4", "4", "4"]);
  for (const resource of ["wool", "wool", "wool", "lumber"]) await together(control("hand", resource));
  await together(control("discard"));

  await expect(table.root).toHaveAttribute("data-phase", "move-robber");
  expect((await table.game()).view(3).players[3]?.hand).toMatchObject({ lumber: 3, wool: 1 });
  await expectSecretsKept(table, []);
});

test("a discard of several cards is reported to the host page card by card", async ({ page }) => {
  const table = await openTable(page, sevenAhead(1), { touch: true });
  await table.play(1, { type: "roll" }, aSeven);
  const { step } = (await table.game()).view(null);
  await page.evaluate(
    `heard = []; addEventListener("hexshore-action", ({ detail }) => heard.push(detail.events))`,
  );

  await table.press(3, "choose-discards");
  for (const resource of ["lumber", "wool", "wool", "wool"]) await table.press(3, "hand", resource);
  await table.press(3, "discard");

  const events = (await table.game()).history(null, step + 1);
  expect(events).toHaveLength(4);
  expect(await page.evaluate("heard")).toEqual(events.map((event) => [event]));
});

test("when passing, discards go round once and end with the roller @quick", async ({ page }) => {
  const table = await openTable(page, sevenAhead(1), { touch: true, seating: "pass" });
  await table.play(1, { type: "roll" }, aSeven);
  for (const seat of [3, 0, 1]) {
    await expect(table.tray(seat).locator(".curtain")).toBeVisible();
    await expectSecretsKept(table, []);
    for (let card = 0; card < 4; card++) await table.play(seat, { type: "discard", resource: "wool" });
  }
  await expect(table.tray(1)).toContainText("Move the robber");
});

const handsShown = (table: Table) => table.root.locator(".tray:has(.hand .badge)");

test("open hands need no curtain", async ({ page }) => {
  const table = await openTable(page, midGame([{ hand: plenty }, { hand: { ore: 2 } }]), {
    touch: true,
    openHands: true,
  });
  await expect(handsShown(table)).toHaveCount(4);
  await expect(table.tray(1).getByRole("img", { name: "ore: 2" })).toBeVisible();
  await expect(table.root.locator(control("peek"))).toHaveCount(0);
});

test("alone with bots, the hand is always shown and the board offers only what can be paid for @quick", async ({
  page,
}) => {
  const players = [{}, { bot: "easy" }, { bot: "easy" }] as const;
  const game = midGame([{ hand: { grain: 2, ore: 3 } }], { players: [...players] });
  const table = await openTable(page, game, { touch: true });
  await expect(table.root).toHaveAttribute("data-mode", "solo");
  await expect(handsShown(table)).toHaveCount(1);
  await expect(table.root.locator("[data-at]")).toHaveCount(game.view(null).places.city.length);
});

test("a score sheet never hides a discard", async ({ page }) => {
  const table = await openTable(page, sevenAhead(1), { touch: true });
  await table.press(0, "player");
  await table.play(1, { type: "roll" }, aSeven);
  await expect(table.root.locator('[data-drawer="player"]')).toHaveCount(0);
  await table.press(3, "player");
  await table.press(0, "player");
  for (const seat of [0, 1, 3])
    await table.pointer.find(`[data-seat="${seat}"] ${control("choose-discards")}`);
});

test("tablets sit around under their browser's bars, and a notice moves nobody", async ({ page }) => {
  for (const [width, height] of [
    [944, 656],
    [1024, 640],
    [1280, 632],
    [1280, 680],
    [600, 960],
    [962, 601],
  ] as const) {
    await page.setViewportSize({ width, height });
    const table = await openTable(page, midGame([]), { touch: true });
    await expect(table.root).toHaveAttribute("data-mode", "around");
    await page.evaluate(() =>
      document
        .querySelector("hexshore-game")
        ?.load("{}")
        .catch(() => undefined),
    );
    await expect(page.locator(".notice")).toBeVisible();
    await nextFrames(page);
    await expect(table.root).toHaveAttribute("data-mode", "around");
    await table.pointer.find(`[data-seat="0"] ${control("end-turn")}`);
  }
});

test("a screen that is too small to sit around says so", async ({ page }) => {
  const table = await openTable(page, midGame([]), { touch: true, seating: "around" });
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(table.root).toHaveAttribute("data-mode", "pass");
  await expect(table.root.getByRole("alert")).toContainText("too small to sit around");
});

test("bots get a plaque, not an edge", async ({ page }) => {
  const players = [{}, { bot: "easy" }, {}, { bot: "easy" }] as const;
  const table = await openTable(page, midGame([], { players: [...players] }), { touch: true });
  await expect(table.root.locator(".tray .heading .name")).toHaveText(["Red", "White"]);
  await expect(table.root.locator(".plaque .name")).toHaveText(["Blue", "Orange"]);
  await table.pointer.press(`.plaque${control("player", 1)}`);
  await expect(table.tray(0).getByRole("heading", { name: /^Blue/ })).toBeVisible();
});
