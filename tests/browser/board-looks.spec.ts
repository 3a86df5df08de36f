import { expect, type Page, test } from "@playwright/test";
import { ink, playerPaint } from "../../www/art/palette.ts";
import type { HexshoreBoard } from "../../www/board/board.ts";
import type { GameEvent, ScenarioId } from "../../www/engine/index.ts";
import { BoardPage, choices, scene } from "./board-fixture.ts";
import { newGame, openWith } from "./screens/support.ts";

test("a piece has an outline, and no scenery has one", async ({ page }) => {
  const terrains = ["forest", "pasture", "fields", "hills", "mountains", "gold", "desert", "fog"] as const;
  const hexes = terrains.map((terrain, index) => ({ at: `a${index + 1}`, terrain, number: null }));
  await new BoardPage(page).open({ view: { ...scene, board: { ...scene.board, hexes } } });
  const pens = (layer: string) =>
    page
      .locator(`.layer.${layer} path`)
      .evaluateAll((all) => all.map((path) => getComputedStyle(path).stroke));
  const inkPen = `rgb(${[1, 3, 5].map((at) => Number.parseInt(ink.slice(at, at + 2), 16)).join(", ")})`;
  expect(await pens("pieces")).toContain(inkPen);
  expect(await pens("map")).not.toContain(inkPen);
});

test("a small board leaves out the tiles' detail until it is zoomed", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 390 });
  await new BoardPage(page).open();
  await expect(page.locator(".detail").last()).toBeHidden();
  for (const _ of [1, 2]) await page.getByRole("button", { name: "Zoom in" }).click();
  await expect(page.locator(".detail").last()).toBeVisible();
});

test("a choice, a recent move and a hint each have a mark of their own @quick", async ({ page }) => {
  const players = [...scene.players, { color: "blue" } as const];
  await new BoardPage(page).open({
    view: { ...scene, players },
    choices: [choices.road],
    recent: [{ seat: 1, at: "b1" }],
    marked: ["a1/SE"],
  });
  await expect(page.locator("[data-highlight=road]")).toBeVisible();
  await expect(page.locator("[data-highlight=ship]")).toBeHidden();
  await expect(page.locator("[data-recent=b1] path").last()).toHaveAttribute("stroke", playerPaint.blue.main);
  await expect(page.locator("[data-arrow]")).toHaveAttribute("data-arrow", "a1/SE");
});

test("the pointer at a ship's move goes to its destination when the ship is lifted", async ({ page }) => {
  const { from, to } = choices.sail;
  await new BoardPage(page).open({ marked: [from, to] });
  await expect(page.locator("[data-arrow]")).toHaveAttribute("data-arrow", from);
  await page.locator(`[data-at="${from}"]`).click();
  await expect(page.locator("[data-arrow]")).toHaveAttribute("data-arrow", to);
});

/** What each animation that an event starts moves, and by which properties. */
const motionsOf = (page: Page, event: GameEvent) =>
  page.locator("hexshore-board").evaluate(async (board: HexshoreBoard, shown) => {
    await board.showEvents([shown]);
    return (board.shadowRoot?.getAnimations() ?? []).map((animation) => {
      const effect = animation.effect as KeyframeEffect;
      const { offset, computedOffset, easing, composite, ...moved } =
        effect.getKeyframes()[0] as ComputedKeyframe;
      const isOuter = effect.target?.parentElement instanceof HTMLElement;
      animation.finish();
      return `${isOuter ? "outer" : "inner"} ${Object.keys(moved).sort().join(" ")}`;
    });
  }, event);

const moments: [ScenarioId, GameEvent, sprites: number][] = [
  ["new-shores", { type: "island-settled", step: 1, seat: 0, at: "a2:S", chips: 2 }, 3],
  ["pirate-islands", { type: "fortress-captured", step: 1, seat: 0, at: "a2:N" }, 4],
  ["pirate-islands", { type: "ship-moved", step: 1, seat: 0, from: "a6/W", to: "a6/SW" }, 1],
  [
    "wonders",
    {
      type: "wonder-built",
      step: 1,
      seat: 0,
      wonder: "theater",
      level: 2,
      paid: { lumber: 1, brick: 1, wool: 3, grain: 0, ore: 0 },
    },
    2,
  ],
];

for (const [scenario, event, sprites] of moments) {
  test(`${event.type} is staged on the compositor, unless motion is reduced`, async ({ page }) => {
    await openWith(page, newGame({ scenario }));
    await page.locator(".world").waitFor();
    expect(await motionsOf(page, event)).toEqual(Array(sprites).fill("outer opacity transform"));
    await expect(page.locator(".effects > *, [data-piece][visibility]")).toHaveCount(0);
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await motionsOf(page, event)).toEqual([]);
  });
}
