/** What people do by habit, or expect of a sign, does them no harm. */
import { expect, type Page, test } from "@playwright/test";
import { Fingers } from "./support/fingers.ts";
import { midGame, plenty } from "./support/positions.ts";
import { nextFrames } from "./support/screen.ts";
import { tableStates } from "./support/states.ts";
import { control, openTable, type Setting } from "./support/table.ts";

test.use({ hasTouch: true, isMobile: true, contextOptions: { reducedMotion: "reduce" } });

const PHONE = { width: 390, height: 844 };

async function openState(page: Page, name: string, setting: Setting) {
  const state = tableStates()[name];
  if (!state) throw new Error(`No state is called ${name}`);
  const table = await openTable(page, state.game(), setting);
  await state.reach?.(table);
  return table;
}

test("after a 7, a tap where the roller's curtain was shows nobody's hand @quick", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const game = midGame([{}, { hand: plenty }], { dice: "manual" }, { phase: "roll" });
  const table = await openTable(page, game, { seating: "pass" });
  const habit = await table.pointer.find(control("peek"));
  await table.play(0, { type: "roll" }, { dice: [3, 4] });
  await expect(table.tray(1).getByText("Pass to Blue")).toBeVisible();
  await expect(table.root.locator(".plaque.asked")).toHaveAttribute("value", "1");
  await (await Fingers.on(page)).tap(habit);
  await nextFrames(page);
  await expect(table.root.locator(control("hand"))).toHaveCount(0);
  await table.press(1, "peek");
  await expect(table.root.locator(control("hand"))).toHaveCount(5);
});

test("Back puts away a piece that awaits its confirmation, and a drawer, before it leaves @quick", async ({
  page,
}) => {
  const table = await openState(page, "confirm", { seating: "pass" });
  const [notes, ask] = [table.root.locator(".notes"), table.root.locator(".ask")];
  await expect(notes).toBeHidden();
  await page.evaluate(() => history.back());
  await expect(ask).toHaveCount(0);
  await expect(notes).toBeVisible();
  await table.press(0, "cards");
  await expect(table.root.locator(".drawer")).toHaveCount(1);
  await page.evaluate(() => history.back());
  await expect(table.root.locator(".drawer")).toHaveCount(0);
  await expect(table.root).toBeVisible();
});

test("the sign that a partner has countered opens their terms", async ({ page }) => {
  const table = await openState(page, "answers", { seating: "around" });
  await table.press(0, "see-counter", 2);
  await expect(table.tray(0).locator(".terms").getByRole("img", { name: "3 brick" })).toBeVisible();
});

test("a card too many for a discard says why it is not taken", async ({ page }) => {
  const table = await openState(page, "discard chosen", { seating: "around" });
  await expect(table.tray(0).locator(control("discard"))).toBeEnabled();
  await table.press(0, "hand", "grain");
  await expect(table.tray(0).getByRole("alert")).toContainText("That is enough cards");
});

test("a trade on a side of the tablet leaves the neighbor's peek in view", async ({ page }) => {
  const table = await openTable(page, midGame([]), { seating: "around" });
  await table.press(3, "trade");
  const trade = await table.tray(3).locator(".drawer").boundingBox();
  const neighbor = await table.tray(2).locator(".standing").boundingBox();
  expect(trade?.y).toBeGreaterThanOrEqual(Number(neighbor?.y) + Number(neighbor?.height));
});

test("a finger that is on the curtain as the turn ends does not lift the next player's", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const table = await openTable(page, midGame([{}, { hand: plenty }]), { seating: "pass" });
  const fingers = await Fingers.on(page);
  const [endTurn, curtain] = [
    await table.pointer.find(control("end-turn")),
    await table.pointer.find(control("peek")),
  ];
  const [first = 0, second = 0] = await fingers.land(endTurn, curtain);
  await fingers.lift([first]);
  await expect(table.tray(1)).toBeVisible();
  await fingers.lift([second]);
  await nextFrames(page);
  await expect(table.root.locator(control("hand"))).toHaveCount(0);
});

test("a tap where the winner's card has yet to appear presses none of its buttons", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const table = await openState(page, "ending", { pace: "normal" });
  await expect(table.root.locator(".ending .sheet")).toHaveCSS("opacity", "0");
  const replay = page.locator(control("replay"));
  const { x = 0, y = 0, width = 0, height = 0 } = (await replay.boundingBox()) ?? {};
  const [fingers, point] = [await Fingers.on(page), { x: x + width / 2, y: y + height / 2 }];
  await fingers.tap(point);
  await nextFrames(page);
  await expect(page.locator("hexshore-replay")).toHaveCount(0);

  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await expect(table.root.locator(".ending .sheet")).toHaveCSS("opacity", "1");
  await fingers.tap(point);
  await expect(page.locator("hexshore-replay")).toBeVisible();
});

test("End turn warns once of a piece that is not confirmed", async ({ page }) => {
  const table = await openTable(page, midGame([{ hand: plenty }]), { touch: true });
  await table.pointer.press(`[data-at="${table.mirror.view(null).places.road[0]}"]`);
  await table.pointer.find("[data-confirm]");
  await table.press(0, "end-turn");
  await expect(table.tray(0).getByRole("alert")).toHaveText(/not placed yet/);
  await table.pointer.find("[data-confirm]");
  expect(await table.play(0, { type: "end-turn" })).toBe(1);
});
