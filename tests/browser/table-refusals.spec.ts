/** A refusal answers what the player was trying to do, and what cannot be undone says what it will do. */
import { expect, test } from "@playwright/test";
import { Game, type Options, type Position } from "hexshore/engine";
import { between } from "../../www/board/geometry.ts";
import { Fingers } from "./support/fingers.ts";
import { atTheGate, midGame, plenty } from "./support/positions.ts";
import { nextFrames } from "./support/screen.ts";
import { control, openTable, type Table } from "./support/table.ts";

test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

const players: Options["players"] = [{}, { bot: "easy" }, { bot: "easy" }, { bot: "easy" }];

const pointOf = (table: Table, at: string) =>
  table.root
    .locator("hexshore-board")
    .evaluate((board: HTMLElementTagNameMap["hexshore-board"], place) => board.screenPoint(place), at);

async function tapPlace(table: Table, at: string): Promise<void> {
  await nextFrames(table.page);
  await (await Fingers.on(table.page)).tap(await pointOf(table, at));
}

const side = "c1/E";

/** New Shores. Seat 0 has settled on two coasts, one of them at the end of `side`. */
function onTheCoast(holdings: Position["players"][number], position: Partial<Position> = {}): Game {
  const settler = { settlements: ["c1:NE", "g3:S"], ...holdings };
  return Game.arrange(
    { scenario: "new-shores", players, seed: 1 },
    { ...position, players: [settler, {}, {}, {}] },
  );
}

test("with a ship lifted, the tray says so, and a tap inland or by the pirate says why it cannot sail there", async ({
  page,
}) => {
  const game = onTheCoast({ ships: [side], hand: { lumber: 1 } }, { pirate: "b1" });
  const table = await openTable(page, game);
  await tapPlace(table, side);
  await expect(table.tray(0)).toContainText("Choose where the ship sails");

  await tapPlace(table, "d3/E");
  await expect(table.root.getByRole("alert")).toHaveText("That needs the sea.");
  await tapPlace(table, "b1/SW");
  await expect(table.root.getByRole("alert")).toHaveText("The pirate blocks these waters.");
  await tapPlace(table, side);
  await expect(table.tray(0)).toContainText("Build, trade, or end your turn");
});

test("on a phone, a tap on a ship that cannot move says why, and offers no city", async ({ page }) => {
  const game = onTheCoast({ hand: plenty });
  game.apply(0, { type: "build-ship", at: side });
  const table = await openTable(page, game);
  await tapPlace(table, side);
  await expect(table.root.getByRole("alert")).toHaveText("This ship was built this turn.");
  await expect(table.root.locator("[data-confirm]")).toHaveCount(0);
});

test("Build, Ship lifts an old ship, tells a move from a purchase, and has a way out @quick", async ({
  page,
}) => {
  const sailor = { settlements: ["c4:N"], ships: ["b4/SW"], hand: plenty };
  const game = Game.arrange({ scenario: "new-shores", players, seed: 1 }, { players: [sailor, {}, {}, {}] });
  const [to = ""] = game.view(null).shipMoves[0]?.to ?? [];
  const table = await openTable(page, game, { touch: true });
  const confirm = table.root.locator("[data-confirm]");
  const chooseShip = async () => {
    await table.press(0, "build");
    await table.press(0, "piece", "ship");
  };

  await chooseShip();
  await table.pointer.press(`[data-at="${to}"]`);
  await expect(confirm).toHaveText("Build");
  await table.press(0, "cancel");
  await expect(table.tray(0)).toContainText("Build, trade, or end your turn");
  await expect(confirm).toHaveCount(0);

  await table.pointer.press('[data-at="b4/SW"]');
  await table.press(0, "cancel");
  await expect(table.root.getByRole("option", { name: "move this ship" })).toHaveCount(1);

  await chooseShip();
  await table.pointer.press('[data-at="b4/SW"]');
  await table.pointer.press(`[data-at="${to}"]`);
  await expect(confirm).toHaveText("Move");
  await expect(confirm).toHaveAccessibleName("Move the ship here");
  await table.pointer.press("[data-confirm]");
  const {
    pieces,
    players: [after],
  } = (await table.game()).view(0);
  expect(pieces.filter(({ kind }) => kind === "ship").map(({ at }) => at)).toEqual([to]);
  expect(after?.hand).toEqual(plenty);
});

test("a side that the pirate blocks says so, offers no city beside it, and leaves no zoom for the next turn", async ({
  page,
}) => {
  const sailor = { settlements: ["c4:N"], hand: { grain: 2, ore: 3 } };
  const game = Game.arrange(
    { scenario: "new-shores", players, seed: 1 },
    { pirate: "b4", players: [sailor, {}, {}, {}] },
  );
  const table = await openTable(page, game, { touch: true });
  const fit = table.root.getByRole("button", { name: "Show the whole board" });
  // Near enough to the settlement that the finger may have slipped, so the board zooms in.
  const tap = between(await pointOf(table, "b3/E"), await pointOf(table, "c4:N"), 0.25);
  await (await Fingers.on(page)).tap(tap);
  await expect(table.root.getByRole("alert")).toHaveText("The pirate blocks these waters.");
  await expect(table.root.locator("[data-confirm]")).toHaveCount(0);
  await expect(fit).toBeVisible();
  await table.press(0, "end-turn");
  await expect(fit).toHaveCount(0);
});

test("a piece with no place says what a place needs @quick", async ({ page }) => {
  const table = await openTable(page, midGame([{ hand: plenty }], { players }));
  await table.press(0, "piece", "settlement");
  await expect(table.root.getByRole("alert")).toContainText("two sides from every building");
});

test("the bank's button names what the bank then takes", async ({ page }) => {
  const table = await openTable(page, midGame([{ hand: { wool: 8, ore: 4 } }], { players }));
  const bank = table.root.locator(control("trade-bank"));
  await table.press(0, "hand", "wool");
  await table.press(0, "get", "brick");
  await expect(bank).toHaveAccessibleName("Give the bank 4 wool for 1 brick");
  await table.press(0, "get", "grain");
  await expect(bank).toHaveText(/Bank takes\s*8/);

  await table.press(0, "hand", "ore");
  await table.press(0, "trade-bank");
  await expect(table.root.getByRole("alert")).toContainText("each kind at its rate");
  for (let more = 0; more < 3; more++) for (const kind of ["wool", "ore"]) await table.press(0, "give", kind);
  await expect(bank).toHaveAccessibleName("Give the bank 4 wool and 4 ore for 1 brick and 1 grain");
  await table.press(0, "trade-bank");
  expect((await table.game()).view(0).players[0]?.hand).toEqual({
    lumber: 0,
    brick: 1,
    wool: 4,
    grain: 1,
    ore: 0,
  });
});

test("Wonders has a Trade button on the smallest phones", async ({ page }) => {
  const game = Game.arrange({ scenario: "wonders", players, seed: 1 }, { players: [{}, {}, {}, {}] });
  const table = await openTable(page, game);
  for (const [width, height] of [
    [360, 640],
    [844, 390],
  ] as const) {
    await page.setViewportSize({ width, height });
    await nextFrames(page);
    for (const action of ["trade", "wonders", "end-turn"]) await table.pointer.find(control(action));
  }
});

test("an attack on the fortress shows its odds and its cost, and waits for a yes", async ({ page }) => {
  for (const [warships, odds] of [
    [0, ["6 in 6: you lose 2 ships"]],
    [3, ["2 in 6: it loses a chip, and keeps 2", "1 in 6: you lose 1 ship", "3 in 6: you lose 2 ships"]],
  ] as const) {
    const table = await openTable(page, atTheGate(warships));
    await table.press(0, "attack-fortress");
    await expect(table.root.locator(".odds")).toHaveText([...odds]);
    await expect(table.root.getByText("you cannot win")).toHaveCount(warships === 0 ? 1 : 0);
    expect((await table.game()).view(null).step).toBe(0);
    await table.root.getByRole("button", { name: "Attack and end my turn" }).click();
    expect((await table.game()).view(null).active).toBe(1);
  }
});

test("the button that confirms a place is 48 px, and hides none of the hexes that the place touches", async ({
  page,
}) => {
  for (const [width, height] of [
    [390, 844],
    [962, 601],
  ] as const) {
    await page.setViewportSize({ width, height });
    const table = await openTable(page, Game.create({ scenario: "base", players: 4, seed: 1, first: 1 }));
    const [a, b] = [await pointOf(table, "c2"), await pointOf(table, "c3")];
    const radius = Math.hypot(a.x - b.x, a.y - b.y) / 2;
    for (const [at, hexes] of [
      ["b2:S", ["b2", "c2", "c3"]],
      ["a2:S", ["a2", "b1", "b2"]],
      ["d2:S", ["d2", "e2", "e3"]],
    ] as const) {
      await tapPlace(table, at);
      const box = await table.root.locator("[data-confirm]").boundingBox();
      if (!box) throw new Error(`Nothing confirms ${at}`);
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(48);
      for (const hex of hexes) {
        const { x, y } = await pointOf(table, hex);
        const gap = Math.hypot(
          Math.max(box.x - x, 0, x - box.x - box.width),
          Math.max(box.y - y, 0, y - box.y - box.height),
        );
        expect(gap, `${hex} at ${at}`).toBeGreaterThan(radius);
      }
      await table.root.locator(".ask .round").click();
    }
  }
});
