/** Restoring a backup, against restoring one a tenth of its size. */
import { type Browser, expect, test } from "@playwright/test";
import { backupOf, won } from "../tests/browser/logbook/support.ts";
import { chooseFile, press } from "../tests/browser/screens/support.ts";

/** So many short finished games, and five times as many results. */
function backup(size: number): string {
  const people = Array.from({ length: 20 }, (_, at) => ({ name: `Player ${at}`, formerly: [] }));
  const games = Array.from({ length: size }, (_, at) => {
    const game = won([{ name: `Player ${at % 20}` }, { name: `Bot ${at}`, bot: "easy" }, { bot: "easy" }]);
    const save = game.save();
    game.free();
    return { id: `${at}`, savedAt: at, options: null, save };
  });
  const results = Array.from({ length: 4 * size }, (_, at) => ({
    ...{ id: `${at}`, endedAt: at, scenario: { id: "base", name: "" }, turns: 60, marks: [] },
    seats: [1, 2, 3, 4].map((place) => ({
      person: `Player ${(at + place) % 20}`,
      bot: null,
      place,
      points: 11 - place,
    })),
  }));
  return JSON.stringify({ ...JSON.parse(backupOf({ format: 1, people, results })), games });
}

async function seconds(browser: Browser, size: number): Promise<number> {
  const [page, text] = [await browser.newPage(), backup(size)];
  await page.goto("./");
  await press(page, "saves");
  const start = performance.now();
  await chooseFile(page, text);
  await expect(page.getByRole("alert")).toContainText(`Results added: ${5 * size}.`, { timeout: 600_000 });
  const time = (performance.now() - start) / 1000;
  await page.close();
  return time;
}

test("restoring a backup", async ({ browser }) => {
  const [small, large] = [await seconds(browser, 100), await seconds(browser, 1000)];
  console.log(
    `1,000 games and 5,000 results: ${large.toFixed(1)} s, ${(large / small).toFixed(1)} times a tenth of that`,
  );
});
