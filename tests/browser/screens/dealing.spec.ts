import { expect, type Page } from "@playwright/test";
import { scenarioToml } from "hexshore/engine";
import type { HexshoreBoard } from "../../../www/board/board.ts";
import { element, newGame, openWith, press, radio, storedRevisions, table, test, viewOf } from "./support.ts";

/** The numbers and harbor rates of a drawn map, in the order in which they are drawn. */
const figures = (page: Page, map: string) => page.locator(`${map} .legible text`).allTextContents();

async function openStart(page: Page): Promise<void> {
  await page.goto("./");
  await page.locator(".card:last-child .map svg").waitFor();
}

test("a tap on the map shuffles it, and the printed map is one tap back @quick", async ({ page }) => {
  await openStart(page);
  const shown = () => figures(page, ".picture");
  const deals = [await shown()];
  for (const _ of [1, 2]) {
    await page.locator(".picture").click({ delay: 450 });
    await expect.poll(shown).not.toEqual(deals.at(-1));
    deals.push(await shown());
  }
  await expect(page.locator("[data-action=options]")).toContainText("Shuffled map");
  await press(page, "printed");
  await expect.poll(shown).toEqual(deals[0]);
  await radio(page, "scenario", "pirate-islands").check();
  await expect(page.locator("[data-action=shuffle]")).toHaveCount(0);
});

for (const [scenario, taps] of [
  ["four-islands", ["shuffle"]],
  ["new-world", []],
  ["cloth-for-catan", []],
] as const) {
  test(`the deal of ${scenario} that is shown is the deal that is played`, async ({ page }) => {
    await openStart(page);
    await radio(page, "scenario", scenario).check();
    await press(page, ...taps);
    await page.locator("input[name=name]").first().fill("Zoë");
    // Each drawing of a tile or a harbor is a copy of one plate, so equal maps have equal markup.
    const drawn = (map: string) =>
      page.locator(`${map} .legible > g`).evaluateAll((all) => all.map(({ innerHTML }) => innerHTML));
    const shown = await drawn(".picture");
    await press(page, "start");
    await page.locator(".world").waitFor();
    const played = await drawn(".layer.map");
    expect(played.length).toBeGreaterThan(20);
    expect(shown.slice(0, played.length)).toEqual(played);
  });
}

test("a map for three sets three seats, and the fourth player is back for the next map", async ({ page }) => {
  await openStart(page);
  await page.locator("select").last().selectOption("human");
  await page.locator("input[name=name]").last().fill("Dev");
  await press(page, "saves");
  const buffer = Buffer.from(scenarioToml("new-shores", 3));
  await page.locator("input[type=file]").setInputFiles({ name: "three.toml", mimeType: "", buffer });
  await expect(page.locator(".crew input")).toHaveCount(3);
  await expect(page.locator(".company")).toContainText("This map is for 2 or 3 players.");
  await expect(page.locator("[data-action=add-player]")).toHaveCount(0);
  await expect(radio(page, "people", "4")).toBeDisabled();
  await page.locator("input[name=name]").first().fill("Ann");
  await press(page, "start");
  expect((await viewOf(page)).players.map(({ name }) => name)).toEqual(["Ann", "Nerys", "Dev"]);
  await press(page, "menu", "leave");
  await radio(page, "scenario", "base").check();
  await expect(page.locator(".crew input")).toHaveCount(4);
});

test("two players cannot share a name", async ({ page }) => {
  await openStart(page);
  const names = page.locator("input[name=name]");
  await names.nth(0).fill("Ann");
  for (const twin of [" ANN ", "Ａnn", "bastian"]) {
    await names.nth(1).fill(twin);
    await expect(names.nth(1)).toHaveAccessibleDescription("Give each player a different name.");
  }
  await press(page, "start");
  await expect(names.nth(1)).toBeFocused();
  await names.nth(1).fill("Anne");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.locator("[data-action=start]").click({ delay: 450 });
  expect((await viewOf(page)).players.map(({ name }) => name)).toEqual(["Ann", "Anne", "Bastian", "Zahra"]);
});

const newWorld = () =>
  newGame({
    scenario: "new-world",
    players: [{ name: "Ann" }, { bot: "easy" }, { bot: "hard" }],
    first: 1,
    edition: "english",
  });

for (const [after, interrupt] of [
  ["", async () => {}],
  [", after a reload", (page: Page) => page.reload()],
] as const) {
  test(`Rearrange returns to the table with the new map, and leaves no old game or second card${after}`, async ({
    page,
  }) => {
    await openWith(page, newWorld());
    const before = await viewOf(page);
    const [one, other] = ["forest", "hills"].map((kind) =>
      before.board.hexes.find(({ terrain }) => terrain === kind),
    );
    await press(page, "rearrange");
    for (const hex of [one, other]) {
      const { x, y } = await page
        .locator("hexshore-editor hexshore-board")
        .evaluate((board: HexshoreBoard, at) => board.screenPoint(at), hex?.at ?? "");
      await page.mouse.click(x, y);
    }
    await interrupt(page);
    await press(page, "play");
    const played = await viewOf(page);
    const terrainAt = (at?: string) => played.board.hexes.find((hex) => hex.at === at)?.terrain;
    expect([terrainAt(one?.at), terrainAt(other?.at)]).toEqual(["hills", "forest"]);
    expect(played).toMatchObject({
      first: 1,
      edition: "english",
      players: [{ name: "Ann" }, { bot: "easy" }, { bot: "hard" }],
    });
    // The bot that is first waits for a word on this map too.
    await expect(table(page).locator(".vote button")).toHaveText(["Rearrange", "Keep this map"]);
    await press(page, "menu", "leave");
    await expect(page.locator(".card")).toHaveCount(12);
    await press(page, "saves");
    await expect(page.locator(".game")).toHaveCount(1);
  });

  test(`leaving the editor returns to the game as it was${after}`, async ({ page }) => {
    await openWith(page, newWorld());
    const before = await viewOf(page);
    await press(page, "rearrange");
    await page.locator("hexshore-editor").waitFor();
    await interrupt(page);
    await press(page, "back");
    expect(await viewOf(page)).toEqual(before);
    expect(await storedRevisions(page)).toHaveLength(1);
  });
}

test("at the Instant pace too, the bots wait while the map can be dealt again", async ({ page }) => {
  await page.goto("./");
  await element(page).evaluate((game) => game.setAttribute("pace", "instant"));
  await element(page).evaluate(
    (game: HTMLElementTagNameMap["hexshore-game"], save) => game.load(save),
    newWorld().save(),
  );
  await page.locator("[data-action=keep-map]").waitFor();
  const { board } = await viewOf(page);
  await press(page, "redeal");
  await expect.poll(async () => (await viewOf(page)).board.hexes).not.toEqual(board.hexes);
  await press(page, "keep-map");
  await expect.poll(async () => (await viewOf(page)).board.harbors.length).toBe(2);
  await expect(table(page)).toHaveAttribute("data-phase", "place-harbor");
});
