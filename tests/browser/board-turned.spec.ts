import { test as base, expect } from "@playwright/test";
import { BoardPage, choices, scene } from "./board-fixture.ts";

const test = base.extend<{ board: BoardPage }>({
  board: async ({ page }, use) => use(await new BoardPage(page).open()),
});

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

const isTurned = async (board: BoardPage) => (await board.point("a2")).y > (await board.point("a1")).y + 1;

test("a wide map turns on a tall screen, and turns back only when that is clearly larger", async ({
  page,
  board,
}) => {
  expect(await isTurned(board)).toBe(true);
  const width = await board.hexWidth();
  await board.set({ fixed: true });
  expect(await isTurned(board)).toBe(false);
  expect(width / (await board.hexWidth())).toBeGreaterThan(2);

  await board.set({ fixed: false });
  for (const [height, turned] of [
    [380, true],
    [340, false],
    [410, false],
    [450, true],
  ] as const) {
    await page.setViewportSize({ width: 390, height });
    await board.set({});
    expect(await isTurned(board), `${height} px high`).toBe(turned);
  }
});

test("a tap on a turned board takes the place that is drawn under it @quick", async ({ page, board }) => {
  await board.set({ view: { ...scene, pieces: scene.pieces.filter(({ kind }) => kind === "settlement") } });
  const house = await page.locator("[data-piece]").boundingBox();
  const corner = await board.point("a2:S");
  const middle = {
    x: (house?.x ?? 0) + (house?.width ?? 0) / 2,
    y: (house?.y ?? 0) + (house?.height ?? 0) / 2,
  };
  await board.set({ choices: [choices.city, choices.settlement] });
  expect(Math.hypot(middle.x - corner.x, middle.y - corner.y)).toBeLessThan(6);
  await page.touchscreen.tap(middle.x, middle.y);
  await page.locator("[data-confirm=build-city]").tap();
  expect(await board.heard("board-choose")).toEqual([choices.city]);
});

test("arrows go the way that they point on the screen", async ({ page, board }) => {
  await board.set({ choices: ["a1", "a2", "b1"].map((to) => ({ type: "move-robber", to })) });
  const after = async (key: string) => {
    await page.keyboard.press(key);
    const id = await page.getByRole("listbox").getAttribute("aria-activedescendant");
    return board.point((await page.locator(`[id="${id}"]`).getAttribute("data-at")) ?? "");
  };
  await page.keyboard.press("Tab");
  const top = await after("Home");
  expect(top).toEqual(await board.point("a1"));
  expect(await after("ArrowDown")).toEqual(await board.point("a2"));
  expect((await after("ArrowLeft")).x).toBeLessThan(top.x);
  expect((await after("ArrowRight")).x).toBeCloseTo(top.x);
  expect(await after("ArrowUp")).toEqual(top);
});

test("numbers and pieces stay upright, and a road lies along its side", async ({ page, board }) => {
  await board.set({ view: { ...scene, pieces: [...scene.pieces, { kind: "road", at: "a1/E", seat: 0 }] } });
  const tilts = await page
    .locator(".world text, .upright, .sprite svg > g")
    .evaluateAll((all: SVGGraphicsElement[]) =>
      all.map((each) => Math.abs(Math.atan2(each.getScreenCTM()?.b ?? 1, each.getScreenCTM()?.a ?? 0))),
    );
  // Four numbers, a harbor, two pieces, the robber and the pirate.
  expect(tilts).toEqual(Array(9).fill(0));
  const road = await page.locator("[data-piece]").first().boundingBox();
  expect(road?.width).toBeGreaterThan(2 * (road?.height ?? Number.NaN));
});
