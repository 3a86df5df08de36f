/** No English is left on a Korean or a Chinese page. */
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { Game, type Options, scenarios, suggest } from "hexshore/engine";
import { wordsIn } from "../../../www/text/words.ts";
import { element, finished, load, nearlyWon, newGame, press, radio, table, test, viewOf } from "./support.ts";
import { knightsTour, tour } from "./tour.ts";

/** The product, a language in its own script, the names of formats, and the names that the tour's players typed. */
const RIGHTLY_LATIN = /Hexshore|English|TOML|MQTT|wss?:\/\/|Bartholomew|Featherstone/g;

/** Every text with a Latin word in it that can be seen or heard. */
async function english(page: Page): Promise<string[]> {
  const texts = await page.evaluate(() => {
    const found: string[] = [];
    const visit = (node: Node): void => {
      if (node instanceof Text) found.push(node.data);
      if (node instanceof Element) {
        if (node.matches("style, script")) return;
        for (const name of ["aria-label", "aria-valuetext", "title", "placeholder"])
          found.push(node.getAttribute(name) ?? "");
        if (node.matches("textarea, input:not([type], [readonly])"))
          found.push((node as HTMLInputElement).value);
        if (node.shadowRoot) visit(node.shadowRoot);
      }
      node.childNodes.forEach(visit);
    };
    visit(document.querySelector("hexshore-game") as Element);
    return found;
  });
  return [...new Set(texts.filter((text) => /[a-z]{2}/i.test(text.replace(RIGHTLY_LATIN, ""))))];
}

const scan = (page: Page) => async (name: string) => expect.soft(await english(page), name).toEqual([]);

/** A game some turns in, whose players have the English names that the engine gives. */
function underWay(scenario: Options["scenario"]): Game {
  const game = Game.create({ scenario, players: 4, seed: 1 });
  for (let view = game.view(null); view.turn < 9 || view.phase !== "main"; view = game.view(null)) {
    const [seat = 0] = view.waitingFor;
    game.apply(seat, suggest(game.view(seat), { level: "easy", seed: view.step }).action);
  }
  return game;
}

const extras = ["lantern-coast", "loom-and-mist"];
const everyScenario = (): [string, Options["scenario"]][] => [
  ...scenarios().map(({ id }): [string, Options["scenario"]] => [id, id]),
  ...extras.map((key): [string, Options["scenario"]] => [
    key,
    { toml: readFileSync(`scenarios/extra/${key}.toml`, "utf8") },
  ]),
];

test.use({ viewport: { width: 1440, height: 900 }, contextOptions: { reducedMotion: "reduce" } });

test("the scan finds English where there is some", async ({ page }) => {
  await page.goto("./");
  await load(page, nearlyWon());
  await table(page).waitFor();
  expect(await english(page)).toEqual(expect.arrayContaining(["Red", "Menu"]));
});

test("a lone player's own plaque and score sheet follow a change of language @quick", async ({ page }) => {
  await page.goto("./");
  await load(page, nearlyWon([{}, { bot: "easy" }, { bot: "easy" }]));
  await element(page).evaluate((game) => game.setAttribute("lang", "ko"));
  await page.locator(".plaque[value='0']").click();
  await expect(page.locator("[data-drawer=player]")).toContainText(wordsIn.ko.terms.color.red);
  expect(await english(page)).toEqual([]);
});

test("a right-to-left name is isolated on the page, and plain in the save", async ({ page }) => {
  await page.goto("./");
  await page.locator("input[name=name]").first().fill("דנה");
  await press(page, "start");
  await expect(page.locator(".plaque[value='0']")).toHaveAccessibleName(/^\u2068דנה\u2069: 0 of 10/);
  expect((await viewOf(page)).players[0]?.name).toBe("דנה");
});

for (const language of ["ko", "zh-Hant"] as const) {
  test(`a switch to ${language} in mid-game leaves no English, and the save as it was @quick`, async ({
    page,
  }) => {
    const look = scan(page);
    const game = underWay(everyScenario().at(-1)?.[1] ?? "base");
    await page.goto("./");
    await load(page, game);
    await press(page, "menu", "settings");
    await radio(page, "language", language).check();
    await press(page, "close");
    await expect(table(page)).toContainText(wordsIn[language].terms.color.orange);
    await look("table");
    expect(await element(page).evaluate((game: HTMLElementTagNameMap["hexshore-game"]) => game.save())).toBe(
      game.save(),
    );
    await load(page, finished());
    await look("ending");
    await press(page, "replay", "later");
    await look("replay");
    await press(page, "review");
    await page.locator("hexshore-review h4").first().waitFor();
    await look("review");
    await press(page, "charts");
    await look("charts");
    await load(page, newGame({ scenario: "new-world" }));
    await press(page, "rearrange");
    await radio(page, "tab", "details").check();
    await look("editor");
    await press(page, "play");
    await table(page).waitFor();
    await look("rearranged map");
    await press(page, "menu", "leave", "saves");
    await expect(page.locator(".game")).toHaveCount(3);
    await look("saved games");
  });

  test.describe(language, () => {
    test.use({ locale: language });

    test("no screen has English @full", async ({ page }) => {
      await page.goto("./");
      await tour(page, scan(page));
      await knightsTour(page, scan(page));
    });

    test("no scenario has English, at the start, in the editor or at the table @full", async ({ page }) => {
      const look = scan(page);
      await page.goto("./");
      for (const [key, scenario] of everyScenario()) {
        await radio(page, "scenario", key).check();
        await press(page, "rules");
        await look(`${key}: rules`);
        await press(page, "close", "edit");
        for (const tab of ["harbors", "areas", "mechanics", "details"]) {
          await radio(page, "tab", tab).check();
          await look(`${key}: editor's ${tab}`);
        }
        await load(page, underWay(scenario));
        await press(page, "log");
        await look(`${key}: table`);
        await page.keyboard.press("Escape");
        await press(page, "menu", "leave");
      }
    });
  });
}

test("a game in Chinese has one name for the route award", async ({ page }) => {
  const { terms } = wordsIn["zh-Hant"];
  const names = /最長(道路|商路)/g;
  await page.goto("./");
  await element(page).evaluate((game) => game.setAttribute("lang", "zh-Hant"));
  for (const [scenario, award] of [
    ["base", "longest-road"],
    ["new-shores", "longest-route"],
  ] as const) {
    await load(page, newGame({ scenario }));
    await press(page, "menu", "rules");
    const used = (await page.locator(".rules").innerText()).match(names);
    expect(new Set(used)).toEqual(new Set([terms.award[award]]));
  }
});
