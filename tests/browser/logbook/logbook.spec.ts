import { expect, type Page } from "@playwright/test";
import {
  chooseFile,
  downloaded,
  load,
  openAs,
  openWith,
  press,
  saveOf,
  storedRevisions,
  storeGame,
  table,
  test,
  viewOf,
  win,
} from "../screens/support.ts";
import {
  aboutToWin,
  backupOf,
  expectTotals,
  fixture,
  openLogbook,
  people,
  personTabs,
  restore,
  turnTo,
  withBots,
  won,
} from "./support.ts";

const trio = people("Ann", "Ben", "Cleo");
const stored = JSON.parse(fixture("logbook-1.json"));
const latest = (page: Page) => page.locator(".latest li");

async function rename(page: Page, name: string): Promise<void> {
  await press(page, "rename");
  await page.locator("hexshore-sheet input").fill(name);
  await page.keyboard.press("Enter");
}

test("a game counts once, through an undo, a reload, two imports and a second ending @quick", async ({
  page,
}) => {
  const game = aboutToWin(withBots("Ann"));
  game.apply(0, { type: "build-road", at: game.view(0).places.road[0] ?? "" });
  await openWith(page, game);
  await press(page, "undo");
  await expect(table(page)).toHaveAttribute("data-step", `${game.view(null).step - 1}`);
  await win(page);
  const save = (await saveOf(page)) ?? "";
  await expect.poll(() => storedRevisions(page)).toHaveLength(1);
  await openLogbook(page);
  // 900, and 200 for a win that had a chance of 22% against two bots of 1000.
  await expectTotals(page, 1, 1, 1056);
  await page.reload();
  await expectTotals(page, 1, 1, 1056);

  await press(page, "back");
  for (const _ of [1, 2]) {
    await press(page, "saves");
    await chooseFile(page, save);
    await press(page, "leave");
  }
  await load(page, aboutToWin(withBots("Ann")));
  await win(page);
  await load(page, won(withBots("ANN ", "easy"), {}, 2));
  await openLogbook(page);
  await expect(latest(page)).toHaveText([/14 points in 7 turns/, /14 points in 4 turns/]);
  await expect(page.locator(".best li")).toHaveText([
    /1st of 3, with 14 points in 4 turns\s*2 wins in 2 games/,
  ]);
  await expect(page.locator(".marks")).toHaveCount(0);
});

test("two tabs lose none of each other's games, and count the same one once", async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page.goto("./"), other.goto("./")]);
  await Promise.all([load(page, aboutToWin(trio)), load(other, aboutToWin(trio))]);
  for (const tab of [page, other]) await win(tab);
  await Promise.all([load(page, won(trio, {}, 2)), load(other, won(people("Ben", "Ann", "Cleo")))]);
  for (const tab of [page, other]) await press(tab, "leave");
  for (const tab of [page, other]) {
    await openLogbook(tab);
    await turnTo(tab, "Ann");
    await expectTotals(tab, 3, 2);
    await expect(tab.locator(".rivals li", { hasText: "Ben" })).toContainText("2 ahead · 1 behind");
    await expect(tab.locator(".rivals li", { hasText: "Cleo" })).toContainText("3 ahead · 0 behind");
  }
});

test("hints, a takeover and a lower goal mark a game, through a reload, and leave it unrated @full", async ({
  page,
}) => {
  await openWith(page, aboutToWin(withBots("Ann")));
  await expect.poll(() => storedRevisions(page)).toEqual([1]);
  await press(page, "hint");
  await expect.poll(() => storedRevisions(page)).toEqual([2]);
  await page.reload();
  await win(page);

  await load(page, aboutToWin(withBots("Ann"), {}, 2));
  await page.locator("[data-action=player][value='0']").first().click();
  await page.locator("[data-action=controller][value=hard]").click();
  await press(page, "hand-over");
  await page.locator("[slot=ending]").waitFor();

  await load(page, won(withBots("Ann"), { target: 8 }));
  await load(page, won([{ name: "Ann" }, { bot: "easy", target: 16 }, { bot: "easy" }], {}, 3));
  await openLogbook(page);
  await expectTotals(page, 4, 3);
  await expect(latest(page).locator(".marks")).toHaveText([
    "Lower goal",
    "Lower goal",
    "Seat taken over",
    "Hints",
  ]);
});

test("the first release's finished games are counted in, past a damaged one @full", async ({ page }) => {
  await page.goto("./");
  await press(page, "saves");
  await page.locator(".empty").waitFor();
  const entry = JSON.parse(fixture("../../screens/fixtures/entry-1.json"));
  const takenOver = { scenario: "new-shores", players: withBots("Ann") };
  const games = [
    [{ over: true }, "{"],
    [{ over: true }, won(trio).save()],
    [
      { over: true, options: takenOver },
      won([{ name: "Ann", bot: "hard" }, ...withBots("").slice(1)]).save(),
    ],
    [{ over: true }, won([{ bot: "easy" }, { bot: "easy" }, { bot: "easy" }]).save()],
    [{}, aboutToWin(people("Dan", "Eve", "Fay")).save()],
  ] as const;
  for (const [index, [more, save]] of games.entries())
    await storeGame(page, { ...entry, ...more, id: `${index}`, savedAt: entry.savedAt + index }, save);
  await press(page, "back", "logbook");
  await expect(personTabs(page)).toHaveText(["Ann", "Ben", "Cleo"]);
  await expect(latest(page)).toHaveText([/Dec 25, 2026\s*Seat taken over/, /Dec 25, 2026\s*$/]);

  await press(page, "back", "saves");
  for (let left = games.length; left > 0; left--) {
    await expect(page.locator(".game")).toHaveCount(left);
    await press(page, "delete", "confirm-delete");
  }
  await press(page, "back", "logbook");
  await expectTotals(page, 2, 1);
});

test("people are renamed, merged and removed, and a backup brings it all to another browser @full", async ({
  page,
  browser,
}) => {
  await openWith(page, won(trio));
  await load(page, won(people("Anne", "Ben", "Cleo")));
  await openLogbook(page);
  await turnTo(page, "Ann");
  await rename(page, "<b>Anna</b>");
  await expect(page.locator("#person")).toHaveText("<b>Anna</b>");
  await turnTo(page, "Anne");
  await press(page, "merge");
  await page.locator("[data-action=merge-into]", { hasText: "Anna" }).click();
  await press(page, "confirm-merge");
  await expectTotals(page, 2, 2);
  await turnTo(page, "Ben");
  await rename(page, "cleo");
  await expect(page.locator("hexshore-sheet")).toContainText("All the games of Ben will count for Cleo.");
  await press(page, "cancel", "remove", "confirm-remove");
  await expect(personTabs(page)).toHaveText(["<b>Anna</b>", "Cleo"]);

  // A game that was begun under the old name, and one that has been counted.
  await load(page, won([{ name: "Ann" }, { name: "Cleo" }, { bot: "easy" }]));
  await load(page, won(trio));
  await press(page, "leave", "saves");
  const backup = await downloaded(page, "backup");
  await press(page, "back");
  const elsewhere = await browser.newPage();
  await elsewhere.goto("./");
  for (const _ of [1, 2]) await restore(elsewhere, backup);
  for (const each of [page, elsewhere]) {
    await openLogbook(each);
    await expect(personTabs(each)).toHaveText(["<b>Anna</b>", "Cleo"]);
    await expect(latest(each)).toHaveCount(3);
    await expect(each.locator(".rivals li")).toHaveText([/Cleo\s*3 ahead · 0 behind/]);
  }
  await elsewhere.close();
});

test("format 1 of the logbook reads, and gives its figures @quick", async ({ page }) => {
  await page.goto("./");
  await restore(page, backupOf(stored));
  await openLogbook(page);
  await expect(personTabs(page)).toHaveText(["Ada", "민준", "Bartholomew Featherstone", "You"]);
  await expectTotals(page, 7, 4, 1063);
  await expect(page.locator(".rivals li")).toHaveText([
    /민준\s*1 ahead · 2 behind/,
    /0 ahead · 1 tied · 0 behind/,
  ]);
  // The quicker win had hints.
  await expect(page.locator(".best li").first()).toHaveText(/10 points in 62 turns\s*3 wins in 3 games/);
  await expect(latest(page)).toHaveCount(6);
  await press(page, "more-games");
  await expect(latest(page)).toHaveCount(7);

  await press(page, "remove", "confirm-remove");
  await expect(personTabs(page)).toHaveCount(3);
  await press(page, "back");
  await restore(page, backupOf(stored));
  await openLogbook(page);
  await turnTo(page, "Ada");
  await expectTotals(page, 7, 4, 1063);
  await turnTo(page, "");
  await press(page, "try-level", "start");
  expect((await viewOf(page)).players.map(({ bot }) => bot)).toEqual([null, "easy", "easy", "easy"]);
});

test("a later release's marks and levels are kept, and a later format is refused @full", async ({ page }) => {
  const [first, second] = stored.results;
  const seats = second.seats.map((seat: { bot: unknown }) => ({ ...seat, bot: seat.bot && "admiral" }));
  const results = [
    { ...first, marks: ["oracle"], weather: "fair" },
    { ...second, seats },
  ];
  await page.goto("./");
  await press(page, "saves");
  await chooseFile(page, backupOf({ ...stored, format: 2 }));
  await expect(page.getByRole("alert")).toHaveText("This backup needs a newer Hexshore.");
  await chooseFile(page, backupOf({ ...stored, results: [...results, { id: 7 }] }));
  await expect(page.getByRole("alert")).toContainText("Left out, being damaged or too new: 1.");
  expect(JSON.parse(await downloaded(page, "backup")).logbook.results).toEqual(results);
  await press(page, "back", "logbook");
  await expectTotals(page, 2, 2);
  await expect(latest(page).locator(".marks")).toHaveText(["With help"]);
});

test("people are remembered from a game's start, and picked with a tap", async ({ page }) => {
  const names = page.locator("hexshore-start input[name=name]");
  const pick = (name: string) => page.locator(`[data-action=pick-person][value=${name}]`).last().click();
  await page.goto("./");
  for (const name of ["Ann", "Ben"]) {
    await names.first().fill(name);
    await press(page, "start", "menu", "leave");
  }
  await press(page, "who");
  await page.locator("hexshore-sheet [data-action=pick-person][value=Ann]").click();
  await expect(names.first()).toHaveValue("Ann");
  await page.locator("input[name=people][value='2']").check();
  await pick("Ben");
  await expect(page.locator("[data-action=pick-person]")).toHaveCount(0);

  await press(page, "logbook");
  await turnTo(page, "Ben");
  await rename(page, "Benjamin");
  await expect(page.locator("#person")).toHaveText("Benjamin");
  await press(page, "back", "start");
  expect((await viewOf(page)).players.map(({ name }) => name)).toEqual(["Ann", "Benjamin"]);
});

test("an embed that sets its players shows nothing of all this", async ({ page }) => {
  const ours = page.locator(
    ["daily", "logbook", "share", "who", "pick-person"].map((name) => `[data-action=${name}]`).join(),
  );
  await openAs(page, 'players="human,easy,easy"');
  await load(page, won(trio));
  await page.locator("[slot=ending]").waitFor();
  await expect(ours).toHaveCount(0);
  await press(page, "leave");
  await page.locator("[data-action=start]").waitFor();
  await expect(ours).toHaveCount(0);
});
