import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { checkScenario, Game, scenarioToml } from "hexshore/engine";
import { openWith, viewOf } from "../screens/support.ts";
import {
  brush,
  click,
  contentsOf,
  draft,
  drag,
  expectPlayable,
  exported,
  fixChance,
  openEditor,
  pointOf,
  press,
  step,
  storedToml,
  switchOn,
  tab,
  test,
  verdict,
} from "./support.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ page }) => fixChance(page));

test("a drag paints and numbers land, and is one step to undo and redo @quick", async ({ page }) => {
  await openEditor(page);
  await drag(page, "c2 c5");
  const painted = await draft(page);
  for (const at of ["c2", "c3", "c4", "c5"]) expect(painted.cells[at]).toMatch(/^F\d+$/);
  await press(page, "undo");
  expect(new Set(Object.values((await draft(page)).cells))).toEqual(new Set("~"));
  await page.keyboard.press("Control+Shift+Z");
  expect(await draft(page)).toEqual(painted);
});

test("tiles and numbers are swapped, set and dealt", async ({ page }) => {
  await openEditor(page, "base");
  await brush(page, "swap-tiles");
  await click(page, "a2 a3");
  await tab(page, "numbers");
  await drag(page, "b1 b2");
  await brush(page, "number-5");
  await click(page, "a4 c3");
  const before = await draft(page);
  expect(before.cells).toMatchObject({ a2: "P2", a3: "M10", b1: "G6", b2: "H12", a4: "F5", c3: "D" });
  await press(page, "deal");
  const letters = ({ cells }: typeof before) => Object.values(cells).map((word) => word[0]);
  expect((await draft(page)).cells).not.toEqual(before.cells);
  expect(letters(await draft(page))).toEqual(letters(before));
  await press(page, "production");
  await expect(page.locator("hexshore-editor [data-pips]")).toHaveCount(54);
});

test.describe("in Korean", () => {
  test.use({ locale: "ko" });
  test("a problem shows on the map in the player's language, and bars playing until it is mended", async ({
    page,
  }) => {
    await openEditor(page, "base");
    await tab(page, "harbors");
    await click(page, "c2/E");
    await expect(page.locator("[data-problem]")).toHaveAttribute("data-problem", "c2/E");
    await expect(verdict(page)).toContainText("항구는 땅과 물 사이에");
    await press(page, "play", "remove");
    await expectPlayable(page);
    await press(page, "play");
    await expect(page.locator("hexshore-start input[value=custom]")).toBeChecked();
  });
});

test("gifts, villages and wonders are placed, and the pools follow", async ({ page }) => {
  await openEditor(page, "new-shores");
  await tab(page, "mechanics");
  await switchOn(page, "gifts");
  await click(page, "a2/NW a3/NE a2/NW");
  await brush(page, "gift-harbor");
  await click(page, "a5/NE");
  await switchOn(page, "cloth");
  await brush(page, "village-9");
  await click(page, "f6:S");
  await expectPlayable(page);
  await switchOn(page, "wonders");
  await click(page, "a2:N");
  await press(page, "problems");
  await expect(page.locator("[data-code=two-endings]")).toBeVisible();
  const { mechanics, harbor_pool } = await draft(page);
  expect(mechanics).toMatchObject({
    gifts: { chips: ["a3/NE"], harbors: ["a5/NE"] },
    cloth: { villages: [{ corner: "f6:S", number: 9 }] },
    wonders: { wall: ["a2:N"] },
  });
  expect(harbor_pool).toHaveLength(10);
});

test("the fleet's path and every fortress line can be laid out again by hand @full", async ({ page }) => {
  await openEditor(page, "pirate-islands");
  await tab(page, "mechanics");
  await page.locator("input[name=fleet]").uncheck();
  // Or switching it on would bring the old lines back.
  await page.reload();
  await tab(page, "mechanics");
  await switchOn(page, "fleet");
  await drag(page, "g5 g4 f3 e3 d3 c3 b3 a4 a5 b5 c5 d4 e5 f5");
  await brush(page, "red-settlement");
  await click(page, "a6:S a6/SW a3:NE a2:N d5:S d5/SW d2:S f1:N d5:N d5/NW d2:N b1:S g6:N g6/NW g3:SE g2:S");
  await expectPlayable(page);
  const opening = (toml: string) => {
    const { board, pieces, mechanics } = Game.create({ scenario: { toml }, players: 4, seed: 1 }).view(null);
    return { board, pieces, mechanics };
  };
  expect(opening(await storedToml(page))).toEqual(opening(scenarioToml("pirate-islands", 4)));
});

test("areas follow the land, and the English edition keeps a goal of its own", async ({ page }) => {
  await openEditor(page, "forgotten-tribe");
  await click(page, "c7");
  await brush(page, "sea");
  await click(page, "a6");
  await tab(page, "areas");
  await page.locator("input[name=whole-islands]").uncheck();
  await brush(page, "foreign");
  await drag(page, "c1 c2");
  expect(await draft(page)).toHaveProperty("edition.english.target", 13);
  await tab(page, "details");
  await step(page, "target", 1);
  await expect(page.locator("hexshore-editor .hint")).toContainText("English edition");
  await step(page, "english.target", -2);
  const { regions, edition, target } = await draft(page);
  expect({ edition, target }).toEqual({ edition: { english: { target: 11 } }, target: 15 });
  expect(regions).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ role: "start", hexes: expect.arrayContaining(["c7"]) }),
      { name: "north-east", role: "closed", hexes: ["a5"] },
      { role: "closed", hexes: ["a7"] },
      { role: "foreign", hexes: ["c1", "c2"] },
    ]),
  );
});

test("a map moves and grows with everything on it @full", async ({ page }) => {
  await openEditor(page, "pirate-islands");
  await step(page, "rows", 1);
  await step(page, "columns", 2);
  const before = await draft(page);
  await press(page, "slide-down", "slide-next");
  expect((await draft(page)).cells).toMatchObject({ b3: "X11", c3: "H" });
  await press(page, "slide-back", "slide-up");
  const after = await draft(page);
  expect({ ...after, cells: null }).toEqual({ ...before, cells: null });
  expect(after.cells).toMatchObject(contentsOf(scenarioToml("pirate-islands", 4)).cells);
});

test("drafts outlive a reload, and two tabs that edit one keep both versions @full", async ({
  page,
  context,
}) => {
  await openEditor(page);
  await click(page, "c3");
  const other = await context.newPage();
  await openEditor(other);
  await click(other, "c5");
  const { c3, c5 } = (await draft(other)).cells;
  expect(`${c3} ${c5}`).toMatch(/^F\d+ F\d+$/);
  await click(page, "e3");
  await openEditor(page);
  await press(page, "maps");
  await expect(page.locator("[data-action=draft]")).toHaveCount(2);
  await press(page, "delete", "delete");
  await expect(page.locator("[data-action=draft]")).toHaveCount(1);
});

test("drafts stored in format 1 open for ever @quick", async ({ page }) => {
  const stored = readFileSync(new URL("fixtures/drafts-1.json", import.meta.url), "utf8");
  await openEditor(page);
  await click(page, "c3");
  await page.evaluate((text) => {
    for (const key of Object.keys(localStorage)) if (key.endsWith(":drafts")) localStorage.setItem(key, text);
  }, stored);
  await openEditor(page);
  await expect(page.locator("hexshore-editor h2")).toHaveText("Half done");
  expect(contentsOf(await exported(page)).cells).toEqual({ a1: "F6", a2: "~", b1: "M8" });
});

test("a draft that the browser refuses is not lost in silence", async ({ page }) => {
  await openEditor(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await click(page, "c3");
  await expect(page.getByRole("alert")).toContainText("not saving");
  expect(contentsOf(await exported(page)).cells.c3).toMatch(/^F/);
});

test("New World's Rearrange opens the dealt map, which then plays as rearranged @quick", async ({ page }) => {
  const game = Game.create({ scenario: "new-world", players: 3, seed: 3 });
  const { hexes } = game.view(null).board;
  const [first, second] = ["forest", "mountains"].map((kind) =>
    hexes.find(({ terrain }) => terrain === kind),
  );
  await openWith(page, game);
  await press(page, "rearrange");
  await brush(page, "swap-tiles");
  await click(page, `${first?.at} ${second?.at}`);
  await press(page, "play");
  const swapped = hexes.map((hex) => ({
    ...(hex === first ? second : hex === second ? first : hex),
    at: hex.at,
  }));
  expect((await viewOf(page)).board.hexes).toEqual(swapped);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });
  test("a finger taps and drags", async ({ page }) => {
    await openEditor(page, "dealt");
    await page.locator("input[value=gold]").tap();
    const [tapped, from, to] = await Promise.all(["a2", "d2", "d4"].map((at) => pointOf(page, at)));
    if (!tapped || !from || !to) throw new Error("The board has no such hexes");
    await page.touchscreen.tap(tapped.x, tapped.y);
    const input = await page.context().newCDPSession(page);
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    const gold = async () =>
      Object.entries((await draft(page)).cells)
        .filter(([, word]) => /^X\d/.test(word))
        .map(([at]) => at);
    await expect.poll(gold).toEqual(["a2", "d2", "d3", "d4"]);
    expect(checkScenario(await storedToml(page))).toEqual([]);
  });
});
