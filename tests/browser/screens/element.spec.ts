import { expect, type Page } from "@playwright/test";
import { Game, scenarioToml } from "hexshore/engine";
import type { HexshoreGame } from "../../../www/element/index.ts";
import type { PlayScreen } from "../../../www/screens/play/play.ts";
import { fragmentOf } from "../../../www/storage/link.ts";
import {
  element,
  load,
  nearlyWon,
  newGame,
  openAs,
  openWith,
  place,
  placeAndStore,
  press,
  radio,
  saveOf,
  storedRevisions,
  table,
  test,
  viewOf,
  win,
} from "./support.ts";

const people = 'players="human,human,human"';

const serve = (page: Page, name: string, body: string) =>
  page.route(`**/${name}`, (route) => route.fulfill({ body }));

const setAttribute = (page: Page, name: string, value: string) =>
  element(page).evaluate((game, [key = "", text = ""]) => game.setAttribute(key, text), [name, value]);

test("the attributes start the game that the engine would @quick", async ({ page }) => {
  await openAs(
    page,
    'scenario="Four-Islands" players="human, human human" layout="variable" edition="english" seed="7"',
  );
  const same = Game.create({
    scenario: "four-islands",
    players: 3,
    layout: "variable",
    edition: "english",
    seed: 7,
  });
  expect(await viewOf(page)).toEqual(same.view(null));
});

test("without players, the attributes preset the start screen", async ({ page }) => {
  await openAs(page, 'scenario="wonders" edition="english" lang="ko"');
  await expect(radio(page, "scenario", "wonders")).toBeChecked();
  await expect(page.locator("[data-action=options]")).toContainText("영어판");
  expect(await saveOf(page)).toBeNull();
  await setAttribute(page, "lang", "zh-Hant");
  await expect(page.locator("[data-action=options]")).toContainText("英文版");
});

test("every bad attribute is explained at once @quick", async ({ page }) => {
  await openAs(page, 'scenario="atlantis" players="human" seed="1.5" pace="slow"');
  await expect(page.getByRole("alert").locator(".words div")).toHaveText([
    /pace="slow".*normal \| fast \| instant/,
    /scenario="atlantis".*new-shores/,
    /players="human".*2–6/,
    /seed="1.5"/,
  ]);
  await expect(page.locator("[data-action=start]")).toBeVisible();
});

test("a combination that the engine refuses is explained", async ({ page }) => {
  await openAs(page, `scenario="pirate-islands" layout="variable" ${people}`);
  await expect(page.getByRole("alert")).toContainText(/map|layout/);
  await expect(page.locator("[data-action=start]")).toBeVisible();
});

test("an unfinished game resumes even with players, under its own key only", async ({ page }) => {
  await openAs(page, `${people} storage-key="one"`);
  await placeAndStore(page);
  await page.reload();
  await expect(table(page)).toHaveAttribute("data-step", "1");
  await setAttribute(page, "storage-key", "two");
  await expect(table(page)).toHaveAttribute("data-step", "0");
  await setAttribute(page, "storage-key", "one");
  await expect(table(page)).toHaveAttribute("data-step", "1");
  await setAttribute(page, "scenario", "wonders");
  await expect(table(page)).toHaveAttribute("data-step", "0");
  expect((await viewOf(page)).scenario.id).toBe("wonders");
});

test("src opens a save, and a reload does not roll it back @quick", async ({ page }) => {
  await serve(page, "game.json", newGame({ target: 7 }).save());
  await openAs(page, 'src="game.json"');
  await placeAndStore(page);
  await page.reload();
  expect(await viewOf(page)).toMatchObject({ target: 7, step: 1 });
});

test("src opens a scenario, and a missing file is reported", async ({ page }) => {
  await serve(page, "map.toml", scenarioToml("cloth-for-catan", 3));
  await page.route("**/missing.toml", (route) => route.fulfill({ status: 404 }));
  await openAs(page, `src="map.toml" ${people}`);
  expect((await viewOf(page)).mechanics.cloth).not.toBeNull();
  await setAttribute(page, "src", "missing.toml");
  await expect(page.getByRole("alert")).toContainText("missing.toml could not be fetched");
});

test("a link comes before the unfinished game, once, and a damaged one is explained", async ({ page }) => {
  await openWith(page, newGame());
  await placeAndStore(page);
  await page.goto("about:blank");
  await page.goto(`./${await fragmentOf(scenarioToml("fog-islands", 4))}`);
  await expect(radio(page, "scenario", "custom")).toBeChecked();
  await expect(page.locator("[data-action=resume]")).toBeVisible();
  await press(page, "start");
  await expect.poll(() => storedRevisions(page)).toHaveLength(2);
  await page.reload();
  expect((await viewOf(page)).mechanics.fog).not.toBeNull();

  await page.evaluate(() => location.assign("#scenario=1.AAAA"));
  await expect(page.getByRole("alert")).toContainText(/link/);
  await expect(table(page)).toBeVisible();
});

test("a refused load rejects with its code and leaves the game", async ({ page }) => {
  await openWith(page, newGame());
  const code = await element(page).evaluate((game: HexshoreGame) =>
    game.load("{}").catch((error) => error.code),
  );
  expect(code).toBe("not-a-save");
  await expect(page.getByRole("alert")).toContainText("not a saved game");
  await place(page);
});

test("events bubble, and carry only what an onlooker sees @quick", async ({ page }) => {
  const heard: [string, unknown][] = [];
  await page.exposeFunction("hear", (type: string, detail: unknown) => heard.push([type, detail]));
  await page.addInitScript(`for (const type of ["ready", "action", "end"])
    document.addEventListener("hexshore-" + type, (event) => hear(type, event.detail));`);
  const game = nearlyWon();
  await openWith(page, game);
  await win(page);
  const { step } = game.view(null);
  const { winners, pieces } = await viewOf(page);
  expect(pieces.some(({ kind }) => kind === "city")).toBe(true);
  const events = Game.load((await saveOf(page)) ?? "").history(null, step + 1);
  expect(heard).toEqual([
    ["ready", null],
    ["action", { events }],
    ["end", { winners }],
  ]);

  const hand = { wool: 1, grain: 1, ore: 1 };
  const players = [{ settlements: ["c3:N"], hand }, {}, {}];
  await load(page, Game.arrange({ scenario: "base", players: 3 }, { players }));
  await press(page, "buy-card");
  await expect
    .poll(() => heard[3])
    .toMatchObject(["action", { events: [{ type: "card-bought", card: null }] }]);
});

test("a game that is left is freed", async ({ page }) => {
  await openWith(page, newGame());
  const game = await page.locator("hexshore-play").evaluateHandle((screen: PlayScreen) => screen.session);
  const usable = () =>
    game
      .evaluate(async (held) => held.save())
      .then(
        () => true,
        () => false,
      );
  expect(await usable()).toBe(true);
  await press(page, "menu", "leave");
  await expect.poll(usable).toBe(false);
});
