/** Cities & Knights on the screens round the table. */
import { expect, type Page } from "@playwright/test";
import { decks } from "../../../www/engine/knights.ts";
import { wordsIn } from "../../../www/text/words.ts";
import { wonByMetropolis } from "../support/knights.ts";
import { element, finished, load, openAs, press, radio, table, test, viewOf } from "./support.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const { knights } = wordsIn.en;
const expansions = ["cities-and-knights"];
const toggle = (page: Page) => page.getByRole("switch", { name: "Cities & Knights" });

test("the switch raises the goal, is refused where it does not suit, and loses nothing @quick", async ({
  page,
}) => {
  await page.goto("./");
  await expect(toggle(page)).toHaveAccessibleDescription(knights.screens.summary);
  await press(page, "options", "lower", "close", "expansion");
  await expect(page.locator(".goal")).toHaveText("Goal: 12 points");
  await toggle(page).press("Space");
  await expect(page.locator(".goal")).toHaveText("Goal: 9 points");
  await toggle(page).press("Space");

  await radio(page, "scenario", "fog-islands").check();
  await expect(toggle(page)).toHaveAccessibleDescription(knights.unsuitable("fog"));
  for (const way of ["invite", "start"]) {
    await press(page, way);
    await expect(toggle(page)).toBeFocused();
  }
  await page.reload();
  await radio(page, "scenario", "through-the-desert").check();
  await press(page, "start");
  expect(await viewOf(page)).toMatchObject({
    target: 16,
    scenario: { id: "through-the-desert", expansions },
  });
});

test("the rules sheet has every card, and only the rules that hold in the game", async ({ page }) => {
  const rules = page.locator(".rules");
  await page.goto("./");
  await press(page, "expansion", "rules");
  await expect(rules.locator(".deck li b")).toHaveText(
    Object.values(decks).flatMap((cards) => cards.map((card) => knights.terms.card[card])),
  );
  await expect(rules).toContainText("There are no development cards.");
  await expect(rules).not.toContainText(/Development card|Victory Point|or a Knight|pirate|second player/);

  await press(page, "close");
  await radio(page, "scenario", "four-islands").check();
  await radio(page, "people", "5").check();
  await press(page, "rules");
  for (const words of [
    "Knights at sea",
    "The pirate waits",
    "second player may build, improve",
    "18 of each commodity",
  ])
    await expect(rules).toContainText(words);
  await expect(rules).not.toContainText("play one card");
  await press(page, "close");
  await radio(page, "people", "4").check();
  await press(page, "options");
  await expect(page.locator(".editions td")).toContainText(["goal is 16", "goal is 15"]);
});

test("the charts mark the attack, the replay shows progress cards, and the logbook filters", async ({
  page,
}) => {
  const crew = [{ name: "Ann" }, { name: "Bo" }, { name: "Cy" }];
  await page.goto("./");
  await load(page, finished(crew));
  await load(page, wonByMetropolis(crew));
  await expect(page.locator("[data-honor=bestDefender]")).toContainText("Ann");
  await press(page, "replay", "all-hands");
  await expect(page.locator(".scores .cards").first()).toHaveAccessibleName(/3 paper.*Spy/);
  await expect(page.locator("hexshore-tracks").getByRole("img").first()).toHaveAccessibleName(/2 steps away/);
  await press(page, "charts");
  await expect(page.locator(".landmark")).toHaveAttribute("data-turn", "2");
  await expect(page.locator(".landmarks li")).toHaveText(
    /^Turn 2 The knights beat the barbarians, 3 to 3. Ann is Defender/,
  );
  await expect(page.locator("[data-flow=commodities] td").first()).toHaveText("2");
  await expect(page.locator(".charts")).not.toContainText("Hidden points");

  await press(page, "back", "leave", "logbook");
  const latest = page.locator(".latest .result b");
  await expect(latest).toHaveCount(2);
  await radio(page, "games", "cities-and-knights").check();
  await expect(latest).toHaveText(["Catan · Cities & Knights"]);
  await radio(page, "games", "plain").check();
  await expect(latest).toHaveText(["Heading for New Shores"]);
});

test("the editor says whether a map suits the expansion, and tests and plays it with it", async ({
  page,
}) => {
  await page.goto("./");
  await press(page, "edit");
  await radio(page, "tab", "mechanics").check();
  await expect(toggle(page)).toHaveAccessibleDescription(/suits this map/);
  await toggle(page).check();
  await radio(page, "tab", "details").check();
  await page.locator("[data-supplies] summary").click();
  const cities = page.locator('[data-count="pieces.cities"] [data-action=less]');
  await cities.click({ clickCount: 4 });
  await press(page, "play");
  await expect(page.locator("[data-panel=problems]")).toContainText(knights.unsuitable("no-cities"));
  for (let undone = 0; undone < 4; undone++) await press(page, "undo");

  await press(page, "test");
  await page.locator("[data-report=wins]").waitFor({ timeout: 60_000 });
  await toggle(page).press("Space");
  await expect(page.locator("[data-report=wins]")).toHaveCount(0);
  await toggle(page).press("Space");
  await press(page, "play", "start");
  expect(await viewOf(page)).toMatchObject({ target: 13, scenario: { id: null, expansions } });
});

test("the attribute starts a game with the expansion, and says why where it cannot", async ({ page }) => {
  const set = (name: string, value: string) =>
    element(page).evaluate((game, [name = "", value = ""]) => game.setAttribute(name, value), [name, value]);
  await openAs(page, 'players="human,human" expansions="Cities-and-Knights"');
  expect(await viewOf(page)).toMatchObject({ target: 13, scenario: { expansions } });
  await set("scenario", "wonders");
  await expect(page.getByRole("alert")).toHaveText(knights.unsuitable("wonders"));
  await set("expansions", "knights");
  await expect(page.getByRole("alert")).toContainText("Expected: cities-and-knights | none");
  await expect(table(page)).toHaveCount(0);
  await set("expansions", "none");
  expect((await viewOf(page)).citiesAndKnights).toBeUndefined();
});

test("a guest is told of the expansion, and gets the game that they were told of", async ({
  page,
  browser,
}) => {
  await page.goto("./");
  await press(page, "expansion", "invite");
  const guest = await browser.newPage({ reducedMotion: "reduce" });
  await guest.goto((await page.locator("[data-invite]").getAttribute("href")) ?? "");
  await guest.locator("input[name=name]").fill("Bo");
  await press(guest, "join");
  await expect(guest.locator(".welcome h3")).toHaveText("Catan · Cities & Knights");
  await expect(guest.locator(".welcome")).toContainText(knights.screens.summary);
  await page.evaluate(() => localStorage.removeItem("hexshore:/#:settings"));
  await page.reload();
  await press(page, "start");
  await press(guest, "menu", "rules");
  await expect(guest.locator(".rules")).toContainText(knights.rules.overview);
  await guest.close();
});
