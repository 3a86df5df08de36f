import { expect, type Page } from "@playwright/test";
import { scenarios } from "hexshore/engine";
import stored from "./fixtures/settings-1.json" with { type: "json" };
import { press, radio, test, viewOf } from "./support.ts";

async function openWithStored(page: Page, notes: Record<string, unknown>): Promise<void> {
  await page.addInitScript((given) => {
    for (const [name, value] of Object.entries(given))
      localStorage.setItem(`hexshore:/#:${name}`, JSON.stringify(value));
  }, notes);
  await page.goto("./");
}

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("the first settlement is three taps from opening the page @quick", async ({ page }) => {
    await page.goto("./");
    await page.locator("[data-action=start]").tap();
    await page.locator("hexshore-board [data-at]").first().tap({ force: true });
    await page.locator("[data-confirm=build-settlement]").tap();
    const { pieces } = await viewOf(page);
    expect(pieces.filter(({ seat }) => seat === 0)).toMatchObject([{ kind: "settlement" }]);
  });
});

test("the scenarios are listed in the engine's order", async ({ page }) => {
  await page.goto("./");
  const cards = page.locator(".card input");
  await cards.first().waitFor();
  const keys = await cards.evaluateAll((inputs) => inputs.map((input) => input.getAttribute("value")));
  expect(keys).toEqual([...scenarios().map(({ id }) => id), "lantern-coast", "loom-and-mist"]);
});

test("every scenario shows its map, target, and news, and leaves the edition's notes to the options", async ({
  page,
}) => {
  await page.goto("./");
  const blurbs = new Set<string>();
  for (const { id, target } of scenarios()) {
    await radio(page, "scenario", id).check();
    await expect(page.locator(`.card:has([value="${id}"]) .map svg`)).toBeVisible();
    await expect(page.locator(".goal")).toHaveText(`Goal: ${target} points`);
    await expect(page.locator(".hero")).not.toContainText("edition");
    await expect(page.locator("[data-action=options]")).not.toContainText("edition");
    blurbs.add(await page.locator(".blurb").innerText());
  }
  expect(blurbs.size).toBe(10);

  await radio(page, "scenario", "four-islands").check();
  await press(page, "options");
  const inForce = page.locator(".editions .chosen");
  await expect(inForce).toContainText(["goal is 14", "must take a ship"]);
  await radio(page, "edition", "english").check();
  await expect(inForce).toContainText(["goal is 13", "a ship or a road"]);
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-action=options]")).toContainText("English edition");
  await expect(page.locator("[data-action=options]")).toBeFocused();
  await expect(page.locator(".goal")).toHaveText("Goal: 13 points");
});

test("the choices are remembered, and reach the game and the next one @quick", async ({ page }) => {
  await page.goto("./");
  await press(page, "remove-player", "recolor");
  await page.locator("input[name=name]").first().fill("<b>Zoë</b>");
  for (const seat of [1, 2]) await page.locator("select").nth(seat).selectOption("human");
  await press(page, "options", "raise", "raise");
  await radio(page, "starts", "printed").check();
  await radio(page, "first", "2").check();
  await radio(page, "dice", "manual").check();
  await page.reload();

  const expected = {
    players: [
      { name: "<b>Zoë</b>", color: "blue", bot: null },
      { name: "Red", color: "red", bot: null },
      { name: "White", color: "white", bot: null },
    ],
    first: 2,
    target: 12,
    diceKind: "manual",
    phase: "roll",
  };
  await press(page, "start");
  expect(await viewOf(page)).toMatchObject(expected);
  await press(page, "menu", "again", "confirm-again");
  await expect(page.locator("hexshore-sheet")).toHaveCount(0);
  expect(await viewOf(page)).toMatchObject(expected);
  await press(page, "menu", "leave", "saves");
  await expect(page.locator(".game")).toHaveCount(2);
  await expect(page.locator(".game").first()).toContainText("<b>Zoë</b>");
});

test("our own scenarios are listed in the page's language, and play", async ({ page }) => {
  await openWithStored(page, { settings: { format: 1, language: "ko" } });
  for (const [key, name] of [
    ["lantern-coast", "등불 해안"],
    ["loom-and-mist", "베틀과 안개"],
  ] as const) {
    await radio(page, "scenario", key).check();
    await expect(page.locator("#chosen")).toHaveText(name);
    await expect(page.locator(".blurb")).toContainText("안개");
  }
  await press(page, "start");
  expect((await viewOf(page)).scenario.name).toBe("Loom and Mist");
});

test("a remembered choice that a scenario does not offer is left out", async ({ page }) => {
  await openWithStored(page, {
    settings: { format: 1, scenario: "pirate-islands", layout: "variable", starts: "printed" },
  });
  await press(page, "start");
  expect((await viewOf(page)).scenario.id).toBe("pirate-islands");
});

test("settings and voyages of format 1 are read in full @quick", async ({ page }) => {
  await openWithStored(page, stored);
  await press(page, "voyages");
  await expect(page.locator("[data-port=new-shores]")).toContainText("승리");
  await expect(page.locator("[data-port=wonders]")).toHaveAttribute("data-mark", "played");
  await expect(page.locator("[aria-current=step]")).toHaveAttribute("data-port", "fog-islands");
  await press(page, "back", "settings");
  // Any change writes all the settings back, as they were read.
  await page.locator("input[name=sound]").check();
  const written = await page.evaluate(() => JSON.parse(localStorage.getItem("hexshore:/#:settings") ?? ""));
  expect(written).toEqual({
    ...stored.settings,
    sound: true,
    // What format 1 has gained since, at its defaults.
    ashore: [],
    preset: "standard",
    friendlyRobber: false,
    handLimit: 7,
    equalNumbersApart: false,
    showNeeds: false,
    reactions: true,
    countCards: false,
    challenger: null,
    clock: 0,
    relay: "",
    expansions: [],
    beforeDuel: [],
    beforePreset: {
      dice: "random",
      friendlyRobber: false,
      handLimit: 7,
      layout: "printed",
      openHands: false,
      showNeeds: false,
      starts: "placed",
    },
  });
  await press(page, "close", "start");
  expect(await viewOf(page)).toMatchObject({
    scenario: { id: "fog-islands" },
    players: [{ name: "민준", color: "orange" }, { color: "white" }, { name: "Ada", bot: "hard" }],
    edition: "english",
    diceKind: "deck",
    target: 11,
    first: 1,
  });
});

test("damaged settings fall back one by one", async ({ page }) => {
  const settings = {
    crew: [null, 7],
    first: 9,
    target: -3,
    handLimit: 3,
    preset: "brawl",
    ashore: [7],
    scenario: "atlantis",
    edition: "english",
    language: 1,
  };
  await openWithStored(page, { settings, voyages: [1] });
  await press(page, "start");
  expect(await viewOf(page)).toMatchObject({ scenario: { id: "base" }, edition: "english", target: 10 });
});

test("the rules help shows the scenario's own rules and the engine's costs", async ({ page }) => {
  await page.goto("./");
  await radio(page, "scenario", "wonders").check();
  await press(page, "rules");
  const rules = page.locator(".rules");
  await expect(rules.locator("li", { hasText: "Monument" }).getByRole("img")).toHaveAccessibleName(
    "3 grain and 2 ore",
  );
  await expect(rules).toContainText("earns 1 bonus point,");
  await expect(rules).toContainText("uses up one of your ships");
  const withoutAbsences = async () => (await rules.textContent())?.replace(/There is no [^.]*\./g, "");
  await expect(rules).toContainText("There is no pirate in this game.");
  expect(await withoutAbsences()).not.toContain("pirate");

  await press(page, "close");
  await radio(page, "scenario", "pirate-islands").check();
  await press(page, "rules");
  await expect(rules).toContainText("Fortresses");
  expect(await withoutAbsences()).not.toMatch(/robber|Longest Route/);
});

for (const [locale, word] of [
  ["ko-KR", "출항"],
  ["zh-TW", "啟航"],
  ["fr", "Set sail"],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });
    test("the browser's language is used", async ({ page }) => {
      await page.goto("./");
      await expect(page.locator("[data-action=start]")).toHaveText(word);
    });
  });
}

test("on a phone on its side, Set sail is in sight and covers no scenario", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto("./");
  const start = page.locator("[data-action=start]");
  await expect(start).toBeInViewport({ ratio: 1 });
  const [list, button] = [await page.locator(".gallery").boundingBox(), await start.boundingBox()];
  expect(list && button && list.x - (button.x + button.width)).toBeGreaterThan(0);
});

for (const [scenario, names] of [
  ["fog-islands", ["fog"]],
  ["forgotten-tribe", ["gift"]],
  ["pirate-islands", ["fortress", "beachhead", "warship"]],
  ["wonders", ["Great Wall corner", "Great Bridge corner", "no starting here"]],
] as const) {
  test(`the legend names the markers of ${scenario}`, async ({ page }) => {
    await page.goto("./");
    await radio(page, "scenario", scenario).check();
    await press(page, "rules");
    for (const name of names) await expect(page.locator(".legend li", { hasText: name })).toBeVisible();
  });
}
