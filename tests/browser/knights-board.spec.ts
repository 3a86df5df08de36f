/** Cities & Knights on the board: knights, the places of cards and questions, and the barbarians. */
import { expect, test } from "@playwright/test";
import { type Action, Game } from "hexshore/engine";
import { guest, Line } from "./support/granted.ts";
import { attackDue, faces, realms, withKnights } from "./support/knights.ts";
import { skirmish, skirmishers } from "./support/knights-board.ts";
import { playCard } from "./support/progress.ts";
import { suggestedMove } from "./support/script.ts";
import { control, loadTable, openTable, type Table } from "./support/table.ts";

test.use({ hasTouch: true, viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });

const { strong, basic, rival } = skirmishers;
const place = (at: string) => `[data-at="${at}"]`;
const lastEvents = async (table: Table) => {
  const game = await table.game();
  return game.history(null, game.view(null).step);
};

test("on a passed phone, a knight says what it can do, and displaces a rival who then retreats @quick", async ({
  page,
}) => {
  const table = await openTable(page, skirmish(), { touch: true, seating: "pass" });
  await table.pointer.press(place(basic));
  const sheet = page.locator('[data-drawer="place"]');
  await expect(sheet.locator(".orders button")).toHaveText(["Activate", "Promote"]);
  await expect(sheet).toContainText("Only an active knight can act.");
  await table.press(0, "close");

  expect(await table.play(0, { type: "move-knight", from: strong, to: rival })).toBe(4);
  await expect(table.tray(1)).toContainText("Choose where your knight retreats");
  await table.play(1, table.mirror.actions(1)[0] as Action);
  expect(await table.play(0, { type: "activate-knight", at: basic })).toBe(2);
});

test("a corner that fits a settlement and a knight offers both, and the opening city says city", async ({
  page,
}) => {
  const table = await openTable(page, skirmish(), { touch: true, seating: "pass" });
  const { places, citiesAndKnights } = table.mirror.view(null);
  const both = places.settlement.find((at) => citiesAndKnights?.knightPlaces.includes(at));
  await table.pointer.press(place(`${both}`));
  await expect(page.locator("[data-confirm]")).toHaveText(["settlement", "knight"]);

  const game = Game.create({ scenario: "base", players: 2, seed: 1, ...withKnights });
  while (game.view(null).step < 4) game.apply(suggestedMove(game).seat, suggestedMove(game).action);
  const opening = await loadTable(page, game, { touch: true });
  await opening.pointer.press(place(`${game.view(null).places.settlement[0]}`));
  await expect(page.locator("[data-confirm]")).toHaveAccessibleName("Place the city here");
});

test("round a tablet, a card of two places is spent only by the last tap, and Escape leaves it", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 640 });
  const game = skirmish(["inventor", "smith", "diplomat"]);
  const table = await openTable(page, game, { touch: true, seating: "around" });
  const press = async (...selectors: string[]) => {
    for (const selector of selectors) await table.pointer.press(selector);
  };
  const numbers = () => page.locator("hexshore-board .map text").allTextContents();
  const before = await numbers();
  await playCard(table, "inventor");
  await press(place("d3"));
  await table.tray(0).press("Escape");
  await expect(page.locator(control("cancel"))).toHaveCount(0);
  expect((await table.game()).view(null).step).toBe(0);

  await playCard(table, "inventor");
  await press(place("d3"), place("d4"), "[data-confirm]");
  await expect.poll(numbers).not.toEqual(before);
  expect((await numbers()).sort()).toEqual(before.sort());

  await playCard(table, "smith");
  await press(place(strong), control("play-smith"), place(basic), "[data-confirm]");
  expect(await lastEvents(table)).toMatchObject([{ card: "smith" }, { at: strong }, { at: basic }]);

  const moved = game.actions(0).find((action) => action.type === "play-diplomat" && action.to);
  if (moved?.type !== "play-diplomat") throw new Error("No road can be rebuilt");
  await playCard(table, "diplomat");
  await press(place(moved.at), control("play-diplomat"), place(`${moved.to}`), "[data-confirm]");
  expect((await lastEvents(table)).slice(1, 3)).toMatchObject([
    { at: moved.at },
    { type: "built", at: moved.to },
  ]);
});

test("a knight chases the robber by keyboard alone", async ({ page }) => {
  const table = await openTable(page, skirmish(), { seating: "pass" });
  const surface = page.locator("hexshore-board .surface");
  const cursor = async () =>
    page.locator(`hexshore-board [id="${await surface.getAttribute("aria-activedescendant")}"]`);
  await surface.press("Home");
  for (let steps = 0; (await (await cursor()).getAttribute("data-at")) !== strong; steps++) {
    expect(steps).toBeLessThan(40);
    await page.keyboard.press("ArrowRight");
  }
  await expect(await cursor()).toHaveAccessibleName(/^see what this knight can do: .*strong knight, active$/);
  await page.keyboard.press("Enter");
  await expect(page.locator(control("promote-knight"))).toBeFocused();
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(surface).toBeFocused();
  for (const key of ["Home", "Enter"]) await page.keyboard.press(key);
  expect((await lastEvents(table)).slice(0, 2)).toMatchObject([
    { type: "knight-chased" },
    { type: "robber-moved" },
  ]);
});

test("an attack is staged until a key or a tap, and not at all under reduced motion", async ({ page }) => {
  const scene = page.locator(".stage .attack");
  const attack = async () => {
    const table = await loadTable(page, attackDue([0, 1, 1, 1], { dice: "manual" }), { pace: "normal" });
    await expect(page.locator(control("track"))).toHaveAccessibleName(
      "The barbarians are 1 step away. Strength 4 against defence 3. Red would lose a city.",
    );
    // However busy the machine is, the scene cannot end by itself.
    await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
    await table.play(0, { type: "roll" }, { dice: [1, 2, faces.ship] });
  };
  await page.goto("./");
  await attack();
  await expect(page.locator(".headlines")).toHaveText("The barbarians beat the knights, 4 to 3.");
  await expect(scene).toHaveCount(0);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await attack();
  await expect(scene).toContainText("Red loses a city.");
  await page.locator("hexshore-board .surface").press("Shift");
  await expect(scene).toHaveCount(0);
});

test("a phone that shows only a hand has the track, and turns to the board when it must lose a city", async ({
  page,
}) => {
  const line = await Line.open(page);
  const game = attackDue([1, 0, 1, 1]);
  let table = await line.show(game, guest(1), { showing: "hand" });
  await expect(table.root).toHaveClass(/shows-cards/);
  await table.pointer.press(control("track"));
  await expect(page.locator('[data-drawer="track"]')).toContainText("Blue would lose a city.");

  game.apply(0, { type: "roll" }, { dice: [1, 2, faces.ship] });
  table = await line.show(game, guest(1), { showing: "hand" });
  await expect(table.root).toHaveClass(/shows-places/);
  for (const selector of [place(realms[1].city), "[data-confirm]"]) await table.pointer.press(selector);
  await expect.poll(() => line.host.view.players[1]?.score.cities).toBe(0);
});
