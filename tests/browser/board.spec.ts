import { test as base, expect } from "@playwright/test";
import { BoardPage, choices, scene } from "./board-fixture.ts";

const test = base.extend<{ board: BoardPage }>({
  board: async ({ page }, use) => use(await new BoardPage(page).open()),
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a tap snaps to the nearest place, and a second tap confirms @quick", async ({ page, board }) => {
    await board.tap("a1:NE", 2, -20);
    await expect(page.locator(".ghost")).toBeVisible();
    expect(await board.heard("board-choose")).toEqual([]);

    const confirm = page.getByRole("button", { name: "Place the settlement here" });
    const box = await confirm.boundingBox();
    expect(Math.min(box?.width ?? 0, box?.height ?? 0)).toBeGreaterThanOrEqual(48);
    await confirm.tap();
    expect(await board.heard("board-choose")).toEqual([choices.settlement]);
    await expect(page.locator(".ghost")).toHaveCount(0);
  });

  test("a coast asks road or ship in the second tap", async ({ page, board }) => {
    await board.tap("b1/E");
    await expect(page.locator("[data-confirm]")).toHaveText(["road", "ship"]);
    await page.locator("[data-confirm=build-ship]").tap();
    expect(await board.heard("board-choose")).toEqual([choices.coastShip]);
  });

  test("a tap elsewhere backs out, and the next is reported as a miss", async ({ page, board }) => {
    await board.tap("a1:NE");
    await board.tap("b7:N");
    await expect(page.locator("[data-confirm]")).toHaveCount(0);
    await board.tap("b7:N");
    expect(await board.heard("board-miss")).toEqual(["b7:N"]);
    expect(await board.heard("board-choose")).toEqual([]);
  });

  test("a lifted ship offers only its own moves", async ({ page, board }) => {
    await board.tap("a2/SE");
    await expect(page.getByRole("option")).toHaveCount(2);
    await board.tap("b1/SE");
    await page.locator("[data-confirm=move-ship]").tap();
    expect(await board.heard("board-choose")).toEqual([choices.sail]);
  });

  test("a tap on a ship that cannot move is a miss, not the corner beside it", async ({ page, board }) => {
    await board.set({ choices: [choices.city] });
    await board.tap("a2/SE");
    expect(await board.heard("board-miss")).toEqual(["a2/SE"]);
    await expect(page.locator("[data-confirm]")).toHaveCount(0);
  });

  test("a question lapses with its choice", async ({ page, board }) => {
    await board.tap("a1:NE");
    await expect(page.locator("[data-confirm]")).toHaveCount(1);
    await board.set({ choices: [choices.road] });
    await expect(page.locator("[data-confirm]")).toHaveCount(0);
  });

  test("a pinch zooms about the fingers, a drag pans, and neither chooses @quick", async ({
    page,
    board,
  }) => {
    const width = await board.hexWidth();
    const { x, y } = await board.point("a2:S");
    await board.swipe(
      [
        { x: x - 40, y },
        { x: x - 100, y },
      ],
      [
        { x: x + 40, y },
        { x: x + 100, y },
      ],
    );
    expect((await board.hexWidth()) / width).toBeGreaterThan(2);
    expect(Math.abs((await board.point("a2:S")).x - x)).toBeLessThan(12);

    const before = await board.point("a1");
    await board.swipe([
      { x: 600, y: 400 },
      { x: 400, y: 400 },
    ]);
    expect((await board.point("a1")).x).toBeCloseTo(before.x - 200, 0);
    await expect(page.locator("[data-confirm]")).toHaveCount(0);

    await page.getByRole("button", { name: "Show the whole board" }).click();
    expect(await board.hexWidth()).toBeCloseTo(width);
  });

  test("on a phone, an ambiguous tap zooms in until the choice is made", async ({ page, board }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await board.set({ fixed: true });
    const width = await board.hexWidth();
    await board.tap("a1:NE");
    expect(await board.hexWidth()).toBe(width);

    await board.tap("a2:S", 0, 5);
    expect((await board.hexWidth()) / width).toBeGreaterThan(2);
    await board.tap("b1/E");
    await expect(page.locator("[data-confirm=build-road]")).toBeInViewport({ ratio: 1 });
    await page.locator("[data-confirm=build-road]").tap();
    expect(await board.heard("board-choose")).toEqual([choices.coastRoad]);
    expect(await board.hexWidth()).toBe(width);
  });
});

test("a mouse previews by hovering and builds with one click @quick", async ({ page, board }) => {
  const place = page.locator('[data-at="a1/SE"]');
  await place.hover();
  await expect(page.locator(".ghost")).toBeVisible();
  await place.click();
  expect(await board.heard("board-choose")).toEqual([choices.road]);
});

test("the wheel zooms, unless it would scroll a page around the board", async ({ page, board }) => {
  const width = await board.hexWidth();
  await page.mouse.move(300, 300);
  await page.mouse.wheel(0, -120);
  await expect.poll(() => board.hexWidth()).toBeGreaterThan(width);

  const zoomed = await board.hexWidth();
  await board.element.evaluate((element) => {
    const scroller = document.createElement("main");
    scroller.style.cssText = "height:400px;overflow:hidden auto";
    element.replaceWith(scroller);
    scroller.append(element);
  });
  await board.set({});
  await page.mouse.wheel(0, 120);
  await expect.poll(() => page.locator("main").evaluate((main) => main.scrollTop)).toBeGreaterThan(0);
  expect(await board.hexWidth()).toBe(zoomed);
});

test("arrows walk every place, each named by what it touches @quick", async ({ page, board }) => {
  await page.keyboard.press("Tab");
  await page.keyboard.press("Home");
  const names = [];
  for (let i = 0; i < 5; i++) {
    const id = await page.getByRole("listbox").getAttribute("aria-activedescendant");
    names.push(await page.locator(`[id="${id}"]`).getAttribute("aria-label"));
    await page.keyboard.press("ArrowRight");
  }
  expect(names).toEqual([
    "settlement: forest 6, hills 8, sea, 3:1 harbor",
    "road: forest 6, pasture 3",
    "city: hills 8, pasture 3, sea, Ann’s settlement",
    "move this ship: hills 8, sea, Ann’s ship",
    "road or ship: pasture 3, sea",
  ]);

  await page.keyboard.press("Enter");
  for (const key of ["End", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("[data-confirm=build-road]")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("listbox")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-confirm=build-road]")).toBeFocused();
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  expect(await board.heard("board-choose")).toEqual([choices.settlement, choices.coastShip]);
});

test("with nothing to choose, the keyboard reads out the board", async ({ page, board }) => {
  await board.set({ choices: [], language: "ko" });
  for (const key of ["Tab", "ArrowRight", "Home", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator("[aria-live]")).toHaveText("바다, 해적");
});

test("the pirate can be sent to the frame, by a screen reader's click too @quick", async ({
  page,
  board,
}) => {
  const toFrame = { type: "move-pirate", to: "frame" } as const;
  await board.set({ choices: [{ type: "move-robber", to: "a1" }, toFrame] });
  await page.locator("[data-at=frame]").click();
  const forest = page.getByRole("option", { name: "robber: forest 6" });
  await forest.dispatchEvent("click");
  // Chromium sends it as a mouse's, at the corner of the window.
  const mouse = { pointerType: "mouse", pointerId: 1, isPrimary: true, button: 0, clientX: 0, clientY: 0 };
  await forest.dispatchEvent("pointerdown", { ...mouse, buttons: 1 });
  await forest.dispatchEvent("pointerup", mouse);
  await forest.dispatchEvent("click", { ...mouse, detail: 1 });
  const toForest = { type: "move-robber", to: "a1" };
  expect(await board.heard("board-choose")).toEqual([toFrame, toForest, toForest]);
});

test("an action leaves the chart alone, and lifted fog redraws it", async ({ page, board }) => {
  const watcher = await page.locator(".layer.map").evaluateHandle((chart) => {
    const seen = { changes: 0 };
    new MutationObserver((records) => {
      seen.changes += records.length;
    }).observe(chart, { subtree: true, childList: true, attributes: true });
    return seen;
  });
  const pieces = [...scene.pieces, { kind: "road", at: "a1/SE", seat: 0 } as const];
  await board.set({ view: { ...scene, pieces, board: { ...scene.board, robber: "a1" } } });
  await expect(page.locator("[data-piece]")).toHaveCount(3);
  expect(await watcher.jsonValue()).toEqual({ changes: 0 });

  const hexes = scene.board.hexes.with(4, { at: "b2", terrain: "fields", number: 5 });
  await board.set({ view: { ...scene, board: { ...scene.board, hexes } } });
  expect((await watcher.jsonValue()).changes).toBeGreaterThan(0);
});

test("the production overlay adds up each corner's pips", async ({ page, board }) => {
  await board.set({ production: true });
  const pips = await page.locator("[data-pips]").allTextContents();
  expect(
    pips
      .map(Number)
      .sort((a, b) => b - a)
      .slice(0, 5),
  ).toEqual([12, 10, 7, 7, 5]);
});

test("while editing, a quick drag reports every hex on its way", async ({ page, board }) => {
  await board.set({ choices: [], editing: "hex" });
  const [from, to] = [await board.point("a1"), await board.point("a3")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  expect(await board.heard("board-stroke")).toEqual([
    { at: "a1", stage: "start" },
    { at: "a2", stage: "move" },
    { at: "a3", stage: "move" },
    { at: "a3", stage: "end" },
  ]);
});

test("producing hexes pulse, unless motion is reduced", async ({ page, board }) => {
  const animations = () =>
    board.element.evaluate(async (element: HTMLElementTagNameMap["hexshore-board"]) => {
      await element.showEvents([
        { type: "produced", step: 1, seat: 0, hex: "a2", resource: "brick", count: 1, reason: "roll" },
      ]);
      return element.shadowRoot?.getAnimations().length;
    });
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animations()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animations()).toBe(1);
  await expect(page.locator(".effects > *")).toHaveCount(0);
});
