import { expect, test } from "@playwright/test";
import { type Counts, Game, type Options, type Resource } from "hexshore/engine";
import { midGame, plenty } from "./support/positions.ts";
import { stopTheClock } from "./support/screen.ts";
import { suggestedMove } from "./support/script.ts";
import { control, loadTable, openTable, type Table } from "./support/table.ts";

const solo: Partial<Options> = { players: [{}, { bot: "normal" }, { bot: "normal" }] };

const piecesOn = async (table: Table) => (await table.game()).view(null).pieces;

/** Clicks a place of the board that is not on offer. */
async function clickPlace(table: Table, at: string): Promise<void> {
  const { x, y } = await table.root
    .locator("hexshore-board")
    .evaluate((board: HTMLElementTagNameMap["hexshore-board"], place) => board.screenPoint(place), at);
  await table.page.mouse.click(x, y);
}

test("undo takes back set-up steps one by one, until another seat acts @quick", async ({ page }) => {
  const table = await openTable(page, Game.create({ scenario: "new-shores", players: 3, seed: 1, first: 0 }));
  const undo = table.root.locator(control("undo"));
  await expect(undo).toBeDisabled();
  for (let step = 0; step < 2; step++) await table.playAll([suggestedMove(table.mirror)]);

  await undo.click();
  expect(await piecesOn(table)).toHaveLength(1);
  await undo.click();
  expect(await piecesOn(table)).toHaveLength(0);
  await expect(undo).toBeDisabled();
  await expect(table.root.getByRole("log")).not.toContainText("built");
});

test("undo returns the cards, but cannot pass a card draw", async ({ page }) => {
  const game = midGame([{ hand: plenty }], solo);
  const table = await openTable(page, game);
  await table.play(0, { type: "buy-card" });
  await table.play(0, { type: "build-road", at: game.view(null).places.road[0] ?? "" });
  await expect(table.tray(0).getByRole("button", { name: "brick: 2" })).toBeVisible();
  await table.press(0, "undo");
  await expect(table.tray(0).getByRole("button", { name: "brick: 3" })).toBeVisible();
  await expect(table.root.locator(control("undo"))).toBeDisabled();
});

test("a bank order is all or nothing, and one Undo", async ({ page }) => {
  const table = await openTable(page, midGame([{ hand: { lumber: 8 } }], solo));
  const lumber = (count: number) => table.tray(0).getByRole("button", { name: `lumber: ${count}` });
  await table.press(0, "hand", "lumber");
  for (const wanted of ["ore", "ore", "grain"]) await table.press(0, "get", wanted);
  await table.press(0, "trade-bank");
  await expect(table.root.getByRole("alert")).toHaveText("You do not have the cards for that.");
  await expect(lumber(8)).toBeVisible();

  await table.press(0, "give", "grain");
  await table.press(0, "trade-bank");
  await expect(lumber(0)).toBeVisible();
  await table.press(0, "undo");
  await expect(lumber(8)).toBeVisible();
});

test("one Undo returns a whole discard, after a reload too", async ({ page }) => {
  const game = midGame([{ hand: { wool: 8 } }], solo, { phase: "roll" });
  game.apply(0, { type: "roll" }, { dice: [3, 4] });
  const table = await openTable(page, game);
  for (let card = 0; card < 4; card++) await table.play(0, { type: "discard", resource: "wool" });
  await loadTable(page, await table.game());
  await table.root.locator(control("undo")).click();
  await expect(table.tray(0).getByRole("button", { name: "wool: 8" })).toBeVisible();
  await expect(table.tray(0)).toContainText("Discard 4 cards");
});

test("a script that presses a button finds its move in the save at once @quick", async ({ page }) => {
  const table = await openTable(page, midGame([]));
  const save = await table
    .tray(0)
    .locator(control("end-turn"))
    .evaluate((button: HTMLElement) => {
      button.click();
      return document.querySelector("hexshore-game")?.save() ?? "";
    });
  expect(Game.load(save).view(null).active).toBe(1);
});

for (const dice of ["random", "deck"] as const) {
  test(`${dice} dice show the engine's roll`, async ({ page }) => {
    const table = await openTable(page, midGame([], { dice }, { phase: "roll" }));
    await table.play(0, { type: "roll" });
    const [first, second] = table.mirror.view(null).lastRoll ?? [];
    await expect(table.root.getByRole("img", { name: `Last roll: ${first} and ${second}` })).toBeVisible();
  });
}

test("real dice are tapped in, for the bots too @quick", async ({ page }) => {
  const table = await openTable(page, midGame([], { ...solo, dice: "manual" }, { phase: "roll" }));
  expect(await table.play(0, { type: "roll" }, { dice: [6, 5] })).toBe(2);
  await table.play(0, { type: "end-turn" });

  const bot = table.mirror.view(null).players[1]?.name;
  await expect(table.tray(0)).toContainText(`Tap in ${bot}’s roll`);
  await table.press(0, "die-2", 1);
  await table.press(0, "die-1", 2);
  await expect(table.root.getByRole("log")).toContainText(`${bot} rolled 3.`);
});

test("a tap on a place that is not offered says why", async ({ page }) => {
  const table = await openTable(page, midGame([{ hand: { lumber: 1 } }], solo));
  await clickPlace(table, "b2:SE");
  await expect(table.root.getByRole("alert")).toContainText("Too close");
  await table.press(0, "piece", "road");
  await expect(table.root.getByRole("alert")).toHaveText("You still need 1 brick.");
});

test("a ship built this turn says so when it is tapped", async ({ page }) => {
  const game = Game.create({ scenario: "new-shores", players: 3, seed: 1 });
  const coast = game.view(null).board.harbors[0]?.at ?? "";
  const corner = coast.replace(/\/(\w+)/, (_, side: string) => `:${{ E: "NE", W: "NW" }[side] ?? side}`);
  const players = [{ settlements: [corner], hand: plenty }, {}, {}];
  const table = await openTable(
    page,
    Game.arrange({ scenario: "new-shores", players: 3, seed: 1 }, { players }),
  );
  await table.play(0, { type: "build-ship", at: coast });
  await clickPlace(table, coast);
  await expect(table.root.getByRole("alert")).toHaveText("This ship was built this turn.");
});

test("a seat is handed to a bot and taken back @quick", async ({ page }) => {
  const table = await openTable(page, midGame([{ hand: { ore: 1 } }], { players: [{}, {}, {}] }));
  const seatTo = async (controller: string) => {
    await table.pointer.press(control("player", 0));
    await table.pointer.press(control("controller", controller));
  };
  await seatTo("easy");
  expect((await table.game()).view(null).players[0]?.bot).toBeNull();
  await table.pointer.press(control("hand-over"));
  await expect(table.tray(1).locator(control("roll"))).toBeEnabled();
  expect((await table.game()).view(null).players[0]?.bot).toBe("easy");

  await seatTo("human");
  expect((await table.game()).view(null).players[0]?.bot).toBeNull();
});

test("the bots play until it is the human's turn, and their moves are marked @quick", async ({ page }) => {
  const table = await openTable(
    page,
    Game.create({ scenario: "base", players: 3, ...solo, seed: 1, first: 1 }),
  );
  await expect(table.tray(0)).toContainText("Place your first settlement");
  const marked = await table.root
    .locator("hexshore-board")
    .evaluate((board: HTMLElementTagNameMap["hexshore-board"]) => board.recent.map(({ at }) => at));
  expect(marked).toHaveLength(4);
  expect([...marked].sort()).toEqual((await piecesOn(table)).map(({ at }) => at).sort());
});

test("Hint gives a move and a reason, and can make the move @quick", async ({ page }) => {
  const table = await openTable(page, Game.create({ scenario: "base", players: 3, seed: 1, first: 0 }));
  await table.press(0, "hint");
  const advice = table.root.locator('[data-drawer="hint"]').getByRole("status");
  await expect(advice.locator("b")).toHaveText("Build a settlement at the mark");
  await expect(advice.locator("small")).toHaveText([
    /\. It has \d+ pips\.$/,
    /^Compared with “Build a settlement on the [\d-]+”: .*\d/,
    /^Your way to win: this turn \(\+1\); 1 more starting settlement \(\+1\); /,
  ]);
  const marked = await table.root
    .locator("hexshore-board")
    .evaluate((board: HTMLElementTagNameMap["hexshore-board"]) => board.marked);

  await table.press(0, "follow-hint");
  expect((await piecesOn(table)).map(({ at }) => at)).toEqual(marked);
});

test("a hint to trade tells what for, and where", async ({ page }) => {
  const table = await openTable(page, midGame([{ hand: { grain: 2, ore: 2, lumber: 4 } }, {}, {}], solo));
  await table.press(0, "hint");
  const advice = table.root.locator('[data-drawer="hint"]').getByRole("status");
  await expect(advice.locator("b")).toHaveText("Trade lumber for ore with the bank");
  await expect(advice.locator("small")).toHaveText([
    "You need it for a city. That takes 2 grain and 3 ore.",
    /^Then: Build a city on the [\d-]+$/,
    /^(Compared with|Next best:) /,
    /^Your way to win: this turn \(\+1\); /,
  ]);
});

test.describe("a human's offer to a bot", () => {
  // The bot is one ore short of a city.
  const game = (hand: Counts<Resource> = plenty) =>
    midGame([{ hand }, { hand: { grain: 2, ore: 2, wool: 3 } }], solo);
  const log = (table: Table) => table.root.getByRole("log");
  const offer = async (table: Table, give: string[], get: string[]) => {
    for (const resource of give) await table.press(0, "hand", resource);
    for (const resource of get) await table.press(0, "get", resource);
    await table.press(0, "offer", 1);
  };

  test("is accepted when it helps the bot", async ({ page }) => {
    const table = await openTable(page, game());
    await offer(table, ["ore"], ["wool"]);
    await expect(log(table)).toContainText("1 ore for 1 wool.");
    await expect(table.tray(0).getByRole("button", { name: "wool: 5" })).toBeVisible();
  });

  test("is refused when the bot has nothing to give", async ({ page }) => {
    const table = await openTable(page, midGame([{ hand: plenty }], solo));
    await offer(table, ["wool"], ["ore"]);
    await expect(table.root.getByRole("alert")).toHaveText("Nobody took your offer.");
  });

  test("is countered when the bot has something else to give, and the counter can be taken @quick", async ({
    page,
  }) => {
    const table = await openTable(page, game({ grain: 1 }));
    await offer(table, ["grain"], ["brick"]);
    await expect(table.root.getByRole("button", { name: "Give White 1 grain for 1 wool" })).toBeVisible();
    await table.press(0, "accept");
    await expect(log(table)).toContainText("1 grain for 1 wool.");
    expect((await table.game()).history(null).map(({ type }) => type)).toContain("traded");
  });
});

test("a bot's offer waits for the human, unless offers are muted", async ({ page }) => {
  const game = midGame([{ hand: { ore: 1 } }, { hand: { wool: 1 } }], solo, { active: 1 });
  game.apply(1, { type: "offer", give: { wool: 1 }, get: { ore: 1 }, to: [0] });
  let table = await openTable(page, game);
  await expect(table.tray(0)).toContainText("Answer the offer");
  await table.press(0, "mute-offers");
  await expect(table.tray(0).locator(control("roll"))).toBeEnabled();

  table = await loadTable(page, game);
  await expect(table.tray(0).locator(control("roll"))).toBeEnabled();
  expect((await table.game()).history(null)).toContainEqual(
    expect.objectContaining({ type: "offer-declined", seat: 0 }),
  );
});

test("a bot's offer that the only person cannot pay does not wait for them", async ({ page }) => {
  const game = midGame([{}, { hand: { wool: 1 } }], solo, { active: 1 });
  game.apply(1, { type: "offer", give: { wool: 1 }, get: { ore: 1 }, to: [0] });
  const table = await openTable(page, game);
  await expect(table.tray(0).locator(control("roll"))).toBeEnabled();
});

test("the bots are hurried by a button, a tap on the board or a key", async ({ page }) => {
  await stopTheClock(page);
  await openTable(page, midGame([], solo));
  const hurries = [
    (table: Table) => table.press(0, "hurry"),
    (table: Table) => table.root.locator("hexshore-board").click(),
    (table: Table) => table.tray(0).press("Space"),
  ];
  for (const hurry of hurries) {
    const table = await loadTable(page, midGame([], solo, { active: 2 }), { pace: "normal" });
    const step = await table.root.getAttribute("data-step");
    await hurry(table);
    await expect(table.root).not.toHaveAttribute("data-step", step ?? "");
  }
});

test("a bot that starts New World waits for the humans' word on the map", async ({ page }) => {
  const game = Game.create({ scenario: "new-world", players: 3, ...solo, seed: 1, first: 1 });
  const table = await openTable(page, game, { pace: "fast" });
  await table.press(0, "redeal");
  await expect(table.root.getByRole("log")).toContainText("A new map was dealt.");
  expect((await table.game()).view(null).board.hexes).not.toEqual(game.view(null).board.hexes);

  await table.press(0, "keep-map");
  await expect(table.tray(0)).toContainText("on a coast");
  await expect(table.root.locator(control("redeal"))).toHaveCount(0);
});

test("the screen is kept awake until the game ends", async ({ page }) => {
  await page.addInitScript(() => {
    const mark = (held: boolean) => document.documentElement.toggleAttribute("data-awake", held);
    const request = async () => mark(true) && { release: async () => mark(false) };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const table = await openTable(page, midGame([{ hand: plenty, cards: { "victory-point": 5 }, knights: 3 }]));
  await expect(page.locator("html")).toHaveAttribute("data-awake");
  await table.play(0, { type: "build-city", at: table.mirror.view(null).places.city[0] ?? "" });
  await expect(page.getByRole("dialog", { name: /wins/ })).toBeVisible();
  await expect(page.locator("html")).not.toHaveAttribute("data-awake");
});
