/** When a phone is passed, a slow second tap finds nothing that shows the next hand or plays the next turn. */
import { expect, test } from "@playwright/test";
import type { Game } from "hexshore/engine";
import { covering } from "./support/covering.ts";
import { Fingers } from "./support/fingers.ts";
import { midGame, plenty, settledGame } from "./support/positions.ts";
import { nextFrames } from "./support/screen.ts";
import { control, loadTable, openTable, type Table } from "./support/table.ts";

test.use({ hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

const screens = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 768, height: 1024 },
  { width: 1440, height: 900 },
];

/** Runs in the page: where the enabled controls of the tray lie. */
const boxes = (table: Element, selector: string) =>
  [...table.querySelectorAll(`.tray :is(${selector}):enabled`)].map((button) => ({
    action: button.getAttribute("data-action"),
    ...(button.getBoundingClientRect().toJSON() as Record<"left" | "right" | "top" | "bottom", number>),
  }));

/** Presses a control that hands the tray on. Nothing harmful may then lie on any part of it, or of Hide. */
async function handOn(table: Table, from: number, action: string, to: number, value?: number): Promise<void> {
  const before = await table.root.evaluate(boxes, `${control(action, value)}, .hide`);
  await table.press(from, action, value);
  await expect(table.tray(to)).toBeVisible();
  const harmful = await table.root.evaluate(
    boxes,
    ["peek", "roll", "end-turn"].map((each) => control(each)).join(),
  );
  expect(Math.min(before.length, harmful.length)).toBeGreaterThan(0);
  const overlaps = before.flatMap((old) =>
    harmful
      .filter(
        (box) => box.left < old.right && old.left < box.right && box.top < old.bottom && old.top < box.bottom,
      )
      .map((box) => `${box.action} where ${old.action} was`),
  );
  expect(overlaps).toEqual([]);
}

async function show(table: Table, seat: number): Promise<void> {
  await table.press(seat, "peek");
  await expect(table.tray(seat).locator(".hide")).toBeVisible();
}

for (const screen of screens) {
  const tag = screen === screens[0] ? " @quick" : " @full";
  const sit = async (page: Table["page"], game: Game) => {
    await page.setViewportSize(screen);
    const table = await openTable(page, game, { touch: true, seating: "pass" });
    await nextFrames(page);
    return table;
  };

  test(`through paired turns at ${screen.width}×${screen.height}${tag}`, async ({ page }) => {
    // The first roll of this seed is not a 7.
    const table = await sit(page, settledGame([], { players: 5, seed: 2 }));
    await show(table, 0);
    await handOn(table, 0, "end-turn", 3);
    await handOn(table, 3, "end-turn", 1);
    await table.press(1, "roll");
    await handOn(table, 1, "end-turn", 4);
    await handOn(table, 4, "end-turn", 2);
    await expect(table.tray(2).locator(control("undo"))).toHaveAccessibleName("Undo Green’s step");
    await expect(table.tray(2).locator(control("undo"))).toContainText("Green");
  });

  test(`through offers and answers at ${screen.width}×${screen.height}${tag}`, async ({ page }) => {
    const hands = [{ hand: plenty }, { hand: { ore: 2 } }];
    let table = await sit(page, midGame(hands));
    for (const answer of ["decline", "accept"]) {
      await show(table, 0);
      await table.press(0, "hand", "wool");
      await table.press(0, "get", "ore");
      await handOn(table, 0, "offer", 1, 1);
      await show(table, 1);
      await handOn(table, 1, answer, 0);
    }

    const game = midGame(hands);
    game.apply(1, { type: "offer", give: { ore: 1 }, get: { wool: 1 }, to: [0] });
    table = await loadTable(page, game, { touch: true, seating: "pass" });
    await table.pointer.press(control("player", 1));
    await table.pointer.press(control("take-device"));
    await handOn(table, 1, "withdraw", 0);
  });
}

test("the maker counts only their own offers, and sees every answer at once", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const game = midGame([{ hand: plenty }, { hand: plenty }, { hand: plenty }, { hand: plenty }]);
  game.apply(0, { type: "offer", give: { brick: 1 }, get: { ore: 1 } });
  const offer = game.view(null).offers[0]?.id ?? Number.NaN;
  const counter = (brick: number) =>
    ({ type: "offer", give: { ore: 1 }, get: { brick }, replyTo: offer }) as const;
  const table = await openTable(page, game, { touch: true, seating: "pass" });
  await expect(table.tray(1).locator(control("accept"))).toBeVisible();
  await expect(table.root.locator(control("next-offer"))).toHaveCount(0);
  await table.play(1, counter(2));
  await table.play(2, { type: "accept", offer });
  await table.play(3, counter(3));

  const tray = table.tray(0);
  await expect(tray.locator(".reply")).toHaveText(["Countered", "Trade", "Countered"]);
  await expect(tray.locator(control("open-counter"))).toHaveCount(2);
  for (const count of ["1/3", "2/3", "3/3", "1/3"]) {
    await expect(tray.locator(control("next-offer"))).toHaveText(count);
    await table.press(0, "next-offer");
  }
  expect(await table.root.evaluate(covering)).toEqual([]);

  await table.press(0, "counter");
  await expect(tray.locator(control("end-turn"))).toBeDisabled();
});

test("a slow tap opens the curtain, and a finger that rests shows the hand only until it lifts", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const table = await openTable(page, midGame([{ hand: plenty }]), { touch: true, seating: "pass" });
  const fingers = await Fingers.on(page);
  const hide = table.tray(0).locator(".hide");
  for (const [ms, staysOpen] of [
    [1500, false],
    [320, true],
    [800, true],
  ] as const) {
    fingers.pause();
    await fingers.land(await table.pointer.find(".curtain"));
    await expect(hide).toBeVisible();
    await fingers.lift(undefined, ms);
    await nextFrames(page);
    await expect(hide).toHaveCount(staysOpen ? 1 : 0);
    if (staysOpen) await fingers.tap(await table.pointer.find(".hide"));
  }
});
