import { expect, type Page, test } from "@playwright/test";
import type { Action, Position } from "hexshore/engine";
import { midGame, plenty } from "./support/positions.ts";
import { findScript } from "./support/script.ts";
import { expectSecretsKept, markupOf } from "./support/secrets.ts";
import { control, loadTable, openTable, type Table } from "./support/table.ts";

test.use({ hasTouch: true });

const seatings = ["around", "pass"] as const;

/** The most taps that each public step may take. */
const tapLimits: Partial<Record<Action["type"], number>> = {
  roll: 1,
  "end-turn": 1,
  "build-road": 2,
  "build-ship": 2,
  "build-settlement": 2,
  "build-city": 2,
  "move-robber": 2,
  "move-pirate": 2,
  "trade-bank": 3,
  accept: 1,
  pick: 1,
};

const aSeven = { dice: [3, 4] };
const eight = { lumber: 4, wool: 4 };
const sevenAhead = (active: number) =>
  midGame(
    [{ hand: eight }, { hand: eight }, { hand: { ore: 1 } }, { hand: eight }],
    { dice: "manual" },
    { active, phase: "roll" },
  );

/** Fingers that stay down until told otherwise, which Playwright's touchscreen cannot do. */
async function fingers(page: Page) {
  const device = await page.context().newCDPSession(page);
  type Finger = { x: number; y: number; id: number };
  return (type: "touchStart" | "touchEnd", ...touchPoints: Finger[]) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });
}

for (const seating of seatings) {
  test.describe(seating, () => {
    test("four humans play a whole game within the tap counts, and no hidden card is in the DOM @full", async ({
      page,
    }) => {
      test.setTimeout(1_500_000);
      const script = findScript({ scenario: "new-shores", players: 4, target: 7 }, [
        "traded",
        "bank-traded",
        "discarded",
        "card-played",
      ]);
      const table = await openTable(page, script.start, { touch: true, seating });
      await expect(table.root).toHaveAttribute("data-mode", seating);

      for (const { seat, action } of script.moves) {
        const { active, turn } = table.mirror.view(null);
        // Only a player who discards or plays a card uncovers a hand, and none stays so into another's turn.
        const mayShow = turn === 0 || action.type === "end-turn" ? [] : [seat, active];
        table.pointer.watch = () => expectSecretsKept(table, mayShow);
        const taps = await table.play(seat, action);
        expect(taps, action.type).toBeLessThanOrEqual(tapLimits[action.type] ?? taps);
      }
      await expect(page.getByRole("dialog", { name: /win/ })).toBeVisible();
    });

    test("a trade, a bank trade, a road and an idle turn keep to their tap counts with every hand covered", async ({
      page,
    }) => {
      // The first roll of this seed is not a 7.
      const game = midGame([{ hand: plenty }, { hand: { ore: 1 } }], { seed: 2 });
      const table = await openTable(page, game, { touch: true, seating });
      table.pointer.watch = () => expectSecretsKept(table, []);

      const offering = await table.play(0, { type: "offer", give: { brick: 1 }, get: { ore: 1 }, to: [1] });
      const offer = table.mirror.view(null).offers[0]?.id ?? Number.NaN;
      expect(offering + (await table.play(1, { type: "accept", offer }))).toBe(4);
      expect(await table.play(0, { type: "trade-bank", give: "wool", get: "grain" })).toBe(3);
      expect(await table.play(0, { type: "build-road", at: game.view(null).places.road[0] ?? "" })).toBe(2);
      await table.play(0, { type: "end-turn" });
      expect((await table.play(1, { type: "roll" })) + (await table.play(1, { type: "end-turn" }))).toBe(2);
    });

    test("two games that differ only in secrets have the same DOM", async ({ page }) => {
      await openTable(page, midGame([]), { touch: true, seating });
      const tour = async (holdings: Position["players"]) => {
        const table = await loadTable(page, midGame(holdings), { touch: true });
        const seen = [await markupOf(table)];
        table.pointer.watch = async () => void seen.push(await markupOf(table));
        for (const drawer of ["cards", "hint"]) await table.press(0, drawer);
        await table.pointer.press(control("player", 1));
        await table.pointer.press(control("close"));
        if (seating === "around") await table.press(0, "build");
        await table.press(0, "piece", "city");
        await table.play(0, { type: "offer", give: { wool: 1 }, get: { ore: 1 } });
        return seen;
      };
      // The bank is public, so both deals take the same cards from it.
      const rich = await tour([
        { hand: { wool: 1, grain: 2, ore: 3 }, cards: { "victory-point": 1 } },
        { hand: { ore: 1 }, cards: { knight: 1 } },
        { hand: { wool: 5, brick: 1 } },
      ]);
      const poor = await tour([
        { hand: { wool: 6 }, cards: { monopoly: 1 } },
        { hand: { brick: 1 }, cards: { "victory-point": 1 } },
        { hand: { grain: 2, ore: 4 } },
      ]);
      expect(rich.map((markup, step) => markup === poor[step])).toEqual(rich.map(() => true));
    });

    test("a refused Accept is told to its owner alone, without naming cards", async ({ page }) => {
      const table = await openTable(page, midGame([{ hand: plenty }, { hand: { wool: 1 } }]), {
        touch: true,
        seating,
      });
      await table.play(0, { type: "offer", give: { brick: 1 }, get: { ore: 1 }, to: [1] });
      await table.pointer.press(`[data-answer="1"] ${control("accept")}`);

      const owner = seating === "around" ? table.tray(1) : table.root.locator('[data-answer="1"]');
      await expect(table.root.getByRole("alert")).toHaveCount(1);
      await expect(owner.getByRole("alert")).toHaveText("You do not have the cards for that.");
    });

    test("several answers and a counter-offer stand side by side", async ({ page }) => {
      const hands = [{ hand: plenty }, { hand: { ore: 1 } }, { hand: { ore: 1 } }, { hand: { ore: 2 } }];
      const table = await openTable(page, midGame(hands), { touch: true, seating });
      await table.play(0, { type: "offer", give: { brick: 1 }, get: { ore: 1 } });
      const offer = table.mirror.view(null).offers[0]?.id ?? Number.NaN;
      await table.play(1, { type: "accept", offer });
      await table.play(2, { type: "accept", offer });
      await table.play(3, { type: "offer", give: { ore: 2 }, get: { brick: 2 }, to: [0], replyTo: offer });

      await expect(table.tray(0).locator(control("confirm"))).toHaveCount(2);
      await expect(table.tray(0).locator("[data-offer]")).toHaveCount(2);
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

test("a held tray shows its hand until the finger lifts, and the other hand can tap meanwhile", async ({
  page,
}) => {
  const table = await openTable(page, midGame([{ hand: plenty, cards: { knight: 1 } }]), { touch: true });
  const touch = await fingers(page);
  const rest = { ...(await table.pointer.find(`[data-seat="0"] ${control("hand", "wool")}`)), id: 1 };
  const tap = { ...(await table.pointer.find(`[data-seat="0"] ${control("cards")}`)), id: 2 };

  await touch("touchStart", rest);
  await expect(table.tray(0).getByRole("button", { name: "wool: 4" })).toBeVisible();
  await touch("touchStart", rest, tap);
  await touch("touchEnd", tap);
  await expect(table.tray(0).locator('[data-card="knight"]')).toBeVisible();
  await touch("touchEnd");

  await expect(table.tray(0).locator(control("lift"))).toBeVisible();
  await expectSecretsKept(table, []);
});

test("around the table everyone discards at once", async ({ page }) => {
  const table = await openTable(page, sevenAhead(1), { touch: true });
  await table.play(1, { type: "roll" }, aSeven);
  const touch = await fingers(page);
  const together = async (selector: string) => {
    const points = await Promise.all(
      [0, 1, 3].map(async (id) => ({ ...(await table.pointer.find(`[data-seat="${id}"] ${selector}`)), id })),
    );
    await touch("touchStart", ...points);
    await touch("touchEnd");
  };

  await together(control("lift"));
  for (const resource of ["wool", "wool", "wool", "lumber"]) await together(control("hand", resource));
  await together(control("discard"));

  await expect(table.root).toHaveAttribute("data-phase", "move-robber");
  expect((await table.game()).view(3).players[3]?.hand).toMatchObject({ lumber: 3, wool: 1 });
  await expectSecretsKept(table, [1]);
});

test("a discard of several cards is reported to the host page card by card", async ({ page }) => {
  const table = await openTable(page, sevenAhead(1), { touch: true });
  await table.play(1, { type: "roll" }, aSeven);
  const { step } = (await table.game()).view(null);
  await page.evaluate(
    `heard = []; addEventListener("hexshore-action", ({ detail }) => heard.push(detail.events))`,
  );

  await table.press(3, "lift");
  for (const resource of ["lumber", "wool", "wool", "wool"]) await table.press(3, "hand", resource);
  await table.press(3, "discard");

  const events = (await table.game()).history(null, step + 1);
  expect(events).toHaveLength(4);
  expect(await page.evaluate("heard")).toEqual(events.map((event) => [event]));
});

test("when passing, discards go round once and end with the roller", async ({ page }) => {
  const table = await openTable(page, sevenAhead(1), { touch: true, seating: "pass" });
  await table.play(1, { type: "roll" }, aSeven);
  for (const seat of [3, 0, 1]) {
    await expect(table.tray(seat).locator(control("lift"))).toBeVisible();
    await expectSecretsKept(table, []);
    for (let card = 0; card < 4; card++) await table.play(seat, { type: "discard", resource: "wool" });
  }
  await expect(table.tray(1)).toContainText("Move the robber");
});

test("when passing, a hand is covered for another's answer, and the tray comes back from a counter", async ({
  page,
}) => {
  const table = await openTable(page, midGame([{ hand: plenty }]), { touch: true, seating: "pass" });
  await table.press(0, "peek");
  await table.play(0, { type: "offer", give: { brick: 1 }, get: { ore: 1 }, to: [1] });
  await expectSecretsKept(table, []);

  await table.press(0, "counter");
  await table.press(1, "peek");
  await table.press(1, "close");
  await table.press(1, "give-back");
  await expect(table.tray(0)).toBeVisible();
  await expectSecretsKept(table, []);
});

test("a stolen card is told to thief and victim, each only while their hand is uncovered", async ({
  page,
}) => {
  const game = midGame([
    { cards: { knight: 1 } },
    { hand: { ore: 1 } },
    { hand: { ore: 1 } },
    { hand: { ore: 1 } },
  ]);
  game.apply(0, { type: "play-knight" });
  game.apply(0, { type: "move-robber", to: "d3" });
  const { prompt } = game.view(null);
  const [from = 0] = prompt.phase === "steal" ? prompt.victims : [];
  const table = await openTable(page, game, { touch: true });
  await table.play(0, { type: "steal", from });
  await expectSecretsKept(table, []);

  for (const seat of [0, 1, 2, 3]) {
    await table.press(seat, "peek");
    const told = seat === 0 || seat === from ? [/stole 1 ore/] : [];
    await expect(table.root.locator(".bubble.secret")).toHaveText(told);
    await table.press(seat, "peek");
  }
  await expect(table.root.getByRole("log")).toContainText("stole a card");
});

test("the log names a drawn card only while its owner plays alone", async ({ page }) => {
  const table = await openTable(
    page,
    midGame([{ hand: plenty }], { players: [{}, { bot: "easy" }, { bot: "easy" }] }),
  );
  await table.play(0, { type: "buy-card" });
  await expect(table.root.getByRole("log")).toContainText("bought a card: ");
  await table.pointer.press(control("player", 1));
  await table.pointer.press(control("controller", "human"));
  await expect(table.root.getByRole("log")).toContainText("bought a development card");
  await expectSecretsKept(table, []);
});

const handsShown = (table: Table) => table.root.locator(".tray:has(.hand .badge)");

test("open hands need no curtain", async ({ page }) => {
  const table = await openTable(page, midGame([{ hand: plenty }, { hand: { ore: 2 } }]), {
    touch: true,
    openHands: true,
  });
  await expect(handsShown(table)).toHaveCount(4);
  await expect(table.tray(1).getByRole("button", { name: "ore: 2" })).toBeVisible();
  await expect(table.root.locator(control("peek"))).toHaveCount(0);
});

test("alone with bots, the hand is always shown and the board offers only what can be paid for", async ({
  page,
}) => {
  const players = [{}, { bot: "easy" }, { bot: "easy" }] as const;
  const game = midGame([{ hand: { grain: 2, ore: 3 } }], { players: [...players] });
  const table = await openTable(page, game, { touch: true });
  await expect(table.root).toHaveAttribute("data-mode", "solo");
  await expect(handsShown(table)).toHaveCount(1);
  await expect(table.root.locator("[data-at]")).toHaveCount(game.view(null).places.city.length);
});
