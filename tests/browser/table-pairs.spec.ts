/** Two, five and six at the table, by touch. */
import { expect, type Page, test } from "@playwright/test";
import { Game, type GameEvent } from "hexshore/engine";
import { plenty, secondPart, settledGame } from "./support/positions.ts";
import { nextFrames } from "./support/screen.ts";
import { findScript, type Script, scriptFrom } from "./support/script.ts";
import { expectSecretsKept } from "./support/secrets.ts";
import { control, loadTable, openTable } from "./support/table.ts";

test.use({ hasTouch: true, isMobile: true, contextOptions: { reducedMotion: "reduce" } });

const phone = { width: 390, height: 844 };

test("N3: a passed phone says whose part it is and who follows, and one tap ends a second part @quick", async ({
  page,
}) => {
  await page.setViewportSize(phone);
  const table = await openTable(page, settledGame([], { players: 5 }), { touch: true });
  const role = (seat: number) => table.root.locator(`.plaque[value="${seat}"] .role`);
  await expect(table.root.locator(".pair")).toHaveAccessibleName(
    /^Red plays a whole turn. Then Orange builds/,
  );
  await expect(role(0)).toHaveAccessibleName("First part");
  await expect(role(3)).toHaveAccessibleName("Builds next");

  await table.play(0, { type: "end-turn" });
  await expect(table.root.locator(".pair")).toHaveAccessibleName(
    "Orange builds, without a roll. Then Blue rolls.",
  );
  await expect(role(3)).toHaveAccessibleName("Second part");
  await expect(role(1)).toHaveAccessibleName("Rolls next");
  await expect(table.root.locator(".role")).toHaveCount(2);
  await expect(table.root.getByRole("log")).toContainText("Orange’s second part");
  await expect(table.tray(3).locator(control("roll"))).toBeDisabled();

  await expectSecretsKept(table, []);
  expect(await table.play(3, { type: "end-turn" })).toBe(1);
  await expect(table.tray(1).locator(control("roll"))).toBeEnabled();
  // A part that was ended by a tap too many comes back.
  await table.press(1, "undo");
  await expect(role(3)).toHaveAccessibleName("Second part");
});

test("N4: in a second part the bank trades, and no player does", async ({ page }) => {
  const game = secondPart([{}, { hand: plenty }, {}, { hand: { wool: 8 } }]);
  const table = await openTable(page, game, { touch: true });
  await expect(table.root.locator(`${control("trade")}:enabled`)).toHaveCount(1);
  await table.press(3, "trade");
  await expect(table.root.locator(control("offer"))).toHaveCount(0);
  await table.play(3, { type: "trade-bank", give: "wool", get: "ore" });

  await page.setViewportSize(phone);
  await table.press(3, "peek");
  await table.play(3, { type: "trade-bank", give: "wool", get: "grain" });
  expect((await table.game()).view(3).players[3]?.hand).toMatchObject({ wool: 0, ore: 1, grain: 1 });
});

test("a second player gets a recap, which makes way for the board", async ({ page }) => {
  await page.setViewportSize(phone);
  const game = settledGame([{}, {}, {}, { hand: plenty }], {}, { active: 5 });
  for (const seat of [5, 2]) game.apply(seat, { type: "end-turn" });
  game.apply(0, { type: "roll" }, { dice: [2, 4] });
  game.apply(0, { type: "end-turn" });
  const table = await openTable(page, game, { touch: true });
  await expect(table.root.locator(".recap")).toContainText("Red rolled 6");
  await table.root.locator("hexshore-board").tap({ position: { x: 20, y: 20 } });
  await expect(table.root.locator(".recap")).toHaveCount(0);
});

/** Runs in the page: the buttons that something else lies on. */
const covered = (buttons: Element[]): string[] =>
  buttons.flatMap((button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const root = button.getRootNode() as ShadowRoot;
    const points = [0.25, 0.75].flatMap((x) =>
      [0.25, 0.75].map((y) => [left + (right - left) * x, top + (bottom - top) * y] as const),
    );
    return points.every((point) => button.contains(root.elementFromPoint(...point)))
      ? []
      : button.outerHTML.slice(0, 90);
  });

test("when everyone discards round the smallest tablet, nothing covers a tray or the menu", async ({
  page,
}) => {
  await page.goto("./");
  const eight = { hand: { lumber: 2, brick: 2, wool: 2, ore: 2 } };
  for (const players of [4, 5, 6]) {
    const game = settledGame(Array(players).fill(eight), { players }, { phase: "roll" });
    game.apply(0, { type: "roll" }, { dice: [3, 4] });
    const table = await loadTable(page, game, { touch: true });
    for (const size of [
      { width: 962, height: 601 },
      { width: 601, height: 962 },
    ]) {
      await page.setViewportSize(size);
      await nextFrames(page);
      await expect(table.root.locator(control("discard"))).toHaveCount(players);
      const buttons = page.locator(`.tray button, ${control("menu")}, ${control("log")}`);
      await expect.poll(() => buttons.evaluateAll(covered), `${players} at ${size.width}`).toEqual([]);
    }
  }
});

async function playToTheEnd(page: Page, script: Script): Promise<void> {
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  const table = await openTable(page, script.start, { touch: true });
  await expect(table.root.locator(".tray.edge")).toHaveCount(script.end.players.length);
  await table.playAll(script.moves);

  const played = await table.game();
  // The page puts a seat's discards in its own order.
  const story = (events: GameEvent[]) => events.filter(({ type }) => type !== "discarded");
  expect(story(played.history(null))).toEqual(story(script.events));
  const { players, winners } = script.end;
  const card = page.getByRole("dialog", { name: `${players[winners[0] ?? -1]?.name} wins!` });
  await expect(card.locator("ol > li")).toHaveCount(players.length);

  await page.locator(control("replay")).tap();
  await expect(page.locator("hexshore-replay .scores li")).toHaveCount(players.length);
  await page.locator(control("charts")).tap();
  const dashes = await page
    .locator(".points-chart .line")
    .evaluateAll((lines) => lines.map((line) => line.getAttribute("stroke-dasharray")));
  expect(new Set(dashes.filter(Boolean)).size).toBe(players.length);
  expect(errors).toEqual([]);
}

test("six play a Seafarers game to its end round a tablet @full", async ({ page }) => {
  test.setTimeout(900_000);
  const script = findScript({ scenario: "new-shores", players: 6, target: 6 }, [
    "traded",
    "stole",
    "bank-traded",
  ]);
  const seconds = script.events.flatMap((event) =>
    event.type === "turn-started" && event.second ? event.seat : [],
  );
  expect(new Set(seconds).size).toBe(6);
  await playToTheEnd(page, script);
});

test("two play a duel to its end, facing each other @full", async ({ page }) => {
  test.setTimeout(900_000);
  const houseRules = { friendlyRobber: true, handLimit: 9 };
  await playToTheEnd(
    page,
    findScript({ scenario: "base", players: 2, dice: "deck", houseRules, target: 8 }, ["stole"]),
  );
});

test("five pass a phone for three rounds, and nobody sees another's hand @full", async ({ page }) => {
  test.setTimeout(900_000);
  await page.setViewportSize(phone);
  const script = scriptFrom(Game.create({ scenario: "four-islands", players: 5, seed: 1 }).save());
  const table = await openTable(page, script.start, { touch: true });
  await expect(table.root).toHaveAttribute("data-mode", "pass");
  const PARTS = 3 * 5 * 2;
  for (const { seat, action } of script.moves) {
    const { turn, phase } = table.mirror.view(null);
    if (turn > PARTS) break;
    if (phase === "roll") await table.press(seat, "peek");
    if (turn > 0) await expectSecretsKept(table, [seat]);
    if (await table.pointer.has(".recap")) await table.press(seat, "close-recap");
    await table.play(seat, action);
  }
  expect((await table.game()).view(null).turn).toBe(PARTS + 1);
});
