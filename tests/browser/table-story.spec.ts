/** What a player can see at a glance: the log by turns, the recap, the race, and the danger to a large hand. */
import { expect, test } from "@playwright/test";
import { Game, scenarios } from "hexshore/engine";
import { midGame, plenty } from "./support/positions.ts";
import { nextFrames } from "./support/screen.ts";
import { suggestedMove } from "./support/script.ts";
import { control, loadTable, openTable } from "./support/table.ts";

const PHONE = { width: 390, height: 844 };
const alone = [{}, { bot: "easy" as const }, { bot: "easy" as const }, { bot: "easy" as const }];

function after(game: Game, ...moves: Parameters<Game["apply"]>[]): Game {
  for (const move of moves) game.apply(...move);
  return game;
}

const rolling = (seat: number, total: number): Parameters<Game["apply"]> => [
  seat,
  { type: "roll" },
  { dice: [Math.floor(total / 2), Math.ceil(total / 2)] },
];

/** Seat 0 has played, then each of the others, and seat 0 is to roll again. */
function aRoundLater(): Game {
  const game = midGame([{}, {}, { hand: plenty }], {}, { phase: "roll" });
  for (const [seat, total] of [2, 6, 9, 12].entries()) {
    after(game, rolling(seat, total));
    if (seat === 2) after(game, [2, { type: "build-city", at: "a3:S" }]);
    after(game, [seat, { type: "end-turn" }]);
  }
  return game;
}

test("a phone recaps the turns since its holder's own, until they close it or roll @quick", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  const table = await openTable(page, aRoundLater(), { seating: "pass" });
  const recap = table.root.getByRole("region", { name: "Since Red last played" });
  await expect(recap.getByRole("listitem")).toHaveText([
    /Blue.? rolled 6/,
    /White.? rolled 9, built a city/,
    /Orange.? rolled 12/,
  ]);
  await expect(recap).toContainText(/Red.? got 1 brick and 1 grain/);
  await table.press(0, "close-recap");
  await expect(recap).toHaveCount(0);

  const again = await loadTable(page, aRoundLater());
  await expect(recap).toBeVisible();
  await again.press(0, "roll");
  await expect(recap).toHaveCount(0);
});

test("the whole log marks where the turns that a player missed begin", async ({ page }) => {
  const table = await openTable(page, aRoundLater(), { seating: "around" });
  await table.pointer.press(control("log"));
  await expect(table.root.locator(".since")).toHaveText("Since Red last played");
  await expect(table.root.locator(".since + .chapter h3")).toHaveText("Blue’s turn");
});

test("haggling is folded into its outcome", async ({ page }) => {
  const game = midGame([{ hand: plenty }, { hand: plenty }]);
  const newest = () => game.view(null).offers.at(-1)?.id ?? Number.NaN;
  after(game, [0, { type: "offer", give: { wool: 1 }, get: { ore: 3 } }]);
  for (const seat of [1, 2, 3]) after(game, [seat, { type: "decline", offer: newest() }]);
  after(game, [0, { type: "offer", give: { wool: 1 }, get: { ore: 2 }, to: [1] }]);
  after(game, [1, { type: "offer", give: { ore: 1 }, get: { wool: 1 }, replyTo: newest() }]);
  after(game, [0, { type: "accept", offer: newest() }]);
  const table = await openTable(page, game, { seating: "pass" });
  await table.pointer.press(control("log"));
  await expect(table.root.locator(".whole-log .line")).toHaveText([
    "Red offered 1 wool for 3 ore: no deal.",
    /^\w+ gave \w+ 1 (ore|wool) for 1 (wool|ore)\.$/,
  ]);
});

test("a notice leaves the newest row of the log in view", async ({ page }) => {
  for (const viewport of [PHONE, { width: 1024, height: 640 }, { width: 1440, height: 900 }]) {
    await page.setViewportSize(viewport);
    const table = await openTable(
      page,
      after(midGame([{ hand: plenty }], { players: alone }, { phase: "roll" }), rolling(0, 6)),
    );
    await table.play(0, { type: "buy-card" });
    const row = await table.root.locator(".recent .turn-row").first().boundingBox();
    const notice = await table.root.locator(".bubble").boundingBox();
    if (!row || !notice) throw new Error("The row and the notice should both be shown");
    expect(notice.y >= row.y + row.height || notice.x + notice.width <= row.x).toBe(true);
  }
});

test("a roll says what the robber blocked, and shows its total", async ({ page }) => {
  const game = midGame(
    [{ settlements: ["d2:S"], cities: ["b2:S"] }],
    { dice: "manual" },
    { phase: "roll", robber: "b2" },
  );
  const table = await openTable(page, game, { seating: "pass" });
  await table.play(0, { type: "roll" }, { dice: [2, 4] });
  const told = "Red missed 2 cards: the robber is on the brick 6.";
  await expect(table.root.getByRole("log")).toContainText(told);
  await expect(table.root.locator(".recent").getByTitle(told)).toBeVisible();
  await expect(table.root.locator(".dice .total")).toHaveText("6");
});

for (const seating of ["pass", "around"] as const) {
  test(`a hand that a 7 would halve bears a warning, and a hand of seven none: ${seating}`, async ({
    page,
  }) => {
    const table = await openTable(page, midGame([{ hand: { ore: 11 } }, { hand: { wool: 7 } }]), { seating });
    const [place, role] =
      seating === "pass" ? [table.root, "img" as const] : [table.tray(0), "button" as const];
    const warned = place.getByRole(role, { name: "A 7 would take" });
    await expect(warned).toHaveAccessibleName(/11.*A 7 would take 5/);
    await expect(warned).toContainText("11!");
    await table.play(0, { type: "trade-bank", give: "ore", get: "grain" });
    await expect(warned).toHaveAccessibleName(/8.*A 7 would take 4/);
    await table.play(0, { type: "trade-bank", give: "ore", get: "grain" });
    await expect(table.root.locator(".warning")).toHaveCount(0);
  });
}

test("the plaques' columns line up, and an award says by how much it is held", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const table = await openTable(
    page,
    midGame([{ knights: 1 }, { knights: 4 }, { knights: 2 }], { players: alone }),
  );
  const knights = table.root.getByRole("img", { name: "Knights played" });
  const lefts = await knights.evaluateAll((facts) => facts.map((fact) => fact.getBoundingClientRect().x));
  expect(lefts).toEqual(Array(4).fill(lefts[0]));
  await expect(knights.nth(1)).toHaveAccessibleName("Knights played 4 Largest Army, ahead by 2");
  await expect(table.root.locator(".plaque .score-badge")).toHaveText(["2/10", "4/10", "2/10", "2/10"]);
  await expect(table.root.getByRole("img", { name: "in the lead" })).toHaveAccessibleName(/^Blue/);
});

test("a player's sheet has their production, the cards played and those that could be counted", async ({
  page,
}) => {
  const holdings = { settlements: ["b2:S"], roads: [], hand: { ore: 2 }, cards: { "year-of-plenty": 1 } };
  const game = after(
    midGame([holdings], { players: alone }),
    [0, { type: "play-year-of-plenty" }],
    [0, { type: "pick", resource: "wool" }],
    [0, { type: "pick", resource: "wool" }],
  );
  const table = await openTable(page, game);
  await table.pointer.press(control("player", 0));
  const under = (heading: string) => table.root.locator(`.ledger h3:text-is("${heading}") ~ p`);
  await expect(under("Pips, cities doubled")).toHaveText(["forest2", "hills5"]);
  await expect(under("Cards played")).toHaveText(["Year of Plenty1"]);
  await expect(under("Counted from play")).toHaveText(["wool2"]);

  // With a second person at the screen, the count would be a look into a hand.
  await table.pointer.press(control("close"));
  await table.pointer.press(control("player", 1));
  await table.pointer.press(control("controller", "human"));
  await table.pointer.press(control("close"));
  await table.pointer.press(control("player", 0));
  await expect(under("Cards played")).toHaveText(["Year of Plenty1"]);
  await expect(under("Counted from play")).toHaveCount(0);
});

test("development cards lie in an open hand, and in no covered one", async ({ page }) => {
  const table = await openTable(page, midGame([{ cards: { knight: 1, monopoly: 1 } }]), { seating: "pass" });
  const fan = table.root.locator(control("own-cards"));
  await expect(fan).toHaveCount(0);
  await table.press(0, "peek");
  await expect(fan).toHaveAccessibleName("Knight and Monopoly");
  await table.press(0, "own-cards");
  await expect(table.root.locator(control("play", "knight"))).toBeVisible();
});

test("a drawn card turns over, unless motion is reduced", async ({ page }) => {
  for (const [reducedMotion, turning] of [
    ["no-preference", "turn-over"],
    ["reduce", "none"],
  ] as const) {
    await page.emulateMedia({ reducedMotion });
    const table = await openTable(page, midGame([{ hand: plenty }], { players: alone }), { pace: "normal" });
    await table.play(0, { type: "buy-card" });
    await expect(table.root.locator(".drawn")).toHaveCSS("animation-name", turning);
    await expect(table.root.locator(".drawn .art").first()).toBeVisible();
  }
});

test("on a phone, every built-in board has hexes of 50 px in the set-up and in play", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("./");
  for (const { id, players: counts } of scenarios()) {
    for (const players of counts.filter((count) => count <= 4)) {
      const game = Game.create({ scenario: id, players, seed: 1 });
      for (const turn of [0, 1]) {
        while (game.view(null).turn < turn) {
          const { seat, action } = suggestedMove(game);
          game.apply(seat, action);
        }
        const table = await loadTable(page, game);
        await nextFrames(page);
        const width = await table.root
          .locator("hexshore-board")
          .evaluate((board: HTMLElementTagNameMap["hexshore-board"]) => {
            const [one, next] = [board.screenPoint("c2"), board.screenPoint("c3")];
            return one && next && Math.hypot(next.x - one.x, next.y - one.y);
          });
        expect.soft(width, `${id} for ${players}, turn ${turn}`).toBeGreaterThanOrEqual(50);
      }
    }
  }
});
