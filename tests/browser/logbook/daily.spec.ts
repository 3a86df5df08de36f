import { expect, type Page } from "@playwright/test";
import { Game, type View } from "hexshore/engine";
import { dailyGame } from "../../../www/records/daily.ts";
import { outline, pinned } from "../../support/daily.ts";
import { downloaded, press, saveOf, storedRevisions, table, test, viewOf } from "../screens/support.ts";
import { backupOf, fixture, restore, sharedLines } from "./support.ts";

async function openingOutline(page: Page) {
  await table(page).waitFor();
  return outline(Game.load((await saveOf(page)) ?? "").view(null, 0));
}

/** Both ends of 1 January, and one moment that is two dates. */
for (const [timezoneId, locale, times] of [
  [
    "Pacific/Kiritimati",
    "ko",
    { "2026-12-31T10:01:00Z": "2027-01-01", "2027-01-01T10:30:00Z": "2027-01-02" },
  ],
  [
    "America/Los_Angeles",
    "en",
    { "2027-01-02T07:58:00Z": "2027-01-01", "2026-12-31T10:01:00Z": "2026-12-31" },
  ],
] as const) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId, locale });
    test("the daily board is that of the date there", async ({ page }) => {
      await page.goto("./");
      for (const [time, date] of Object.entries(times)) {
        await page.clock.setFixedTime(time);
        await press(page, "daily");
        await expect(page.locator("time")).toHaveAttribute("datetime", date);
        await press(page, "start");
        expect(await openingOutline(page)).toEqual(pinned[date]);
        await press(page, "menu", "leave");
      }
    });
  });
}

test("a daily game that has been begun is carried on, and the board turns with the day @full", async ({
  page,
}) => {
  await page.clock.setFixedTime("2027-01-01T12:00:00");
  await page.goto("./");
  await press(page, "daily", "start");
  await table(page).waitFor();
  // The date must not foretell the dice.
  const generatorIn = (save: string | null) => JSON.parse(save ?? "").generator;
  expect(generatorIn(await saveOf(page))).not.toEqual(
    generatorIn(Game.create(dailyGame("2027-01-01").options).save()),
  );
  await press(page, "menu", "leave", "daily");
  await page.reload();
  await press(page, "resume", "menu", "leave", "daily");
  expect(await storedRevisions(page)).toHaveLength(1);
  await page.clock.setFixedTime("2027-01-02T12:00:00");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(page.locator("time")).toHaveText("January 2, 2027");
  await expect(page.locator("[data-action=start]")).toBeVisible();
  await page.goBack();
  await expect(page.locator("hexshore-start")).toBeVisible();
});

test("a second try at a day's board is marked, and another person's first is not @full", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-29T12:00:00");
  await page.goto("./");
  await restore(page, backupOf(JSON.parse(fixture("logbook-1.json"))));
  for (const name of ["Ada", "민준"]) {
    await press(page, "daily");
    await page.locator(`[data-action=pick-person][value=${name}]`).dblclick();
    await expect(page.locator("input[name=name]")).toHaveValue(name);
    await page.locator("[data-action=start]").dblclick();
    await press(page, "menu", "leave");
  }
  await press(page, "saves");
  const games: { save: string; record: { marks: string[] } }[] = JSON.parse(
    await downloaded(page, "backup"),
  ).games;
  const marks = games.map(({ save, record }) => [save.includes("Ada"), record.marks]);
  expect(marks.sort()).toEqual([
    [false, []],
    [true, ["repeat"]],
  ]);
});

/** Hands the person's seat to a bot, which plays it to the end. */
async function playOut(page: Page): Promise<View> {
  const seat = (await viewOf(page)).players.findIndex(({ bot }) => !bot);
  await page.locator(`[data-action=player][value="${seat}"]`).first().click();
  await page.locator("[data-action=controller][value=normal]").click();
  await press(page, "hand-over");
  await page.locator("[slot=ending]").waitFor({ timeout: 170_000 });
  return viewOf(page);
}

test("a daily result is shared as text, and its link opens that day's board on any day @full", async ({
  page,
  browser,
}) => {
  test.slow();
  await page.addInitScript(() =>
    localStorage.setItem("hexshore:/#:settings", '{"format":1,"pace":"instant"}'),
  );
  await page.clock.setFixedTime("2027-01-01T12:00:00");
  await page.goto("./");
  await press(page, "daily");
  await page.locator("input[name=name]").fill("Ann");
  await press(page, "start");
  const { turn, players } = await playOut(page);
  const lines = await sharedLines(page);
  const points = players.find(({ name }) => name === "Ann")?.points;
  expect(lines[0]).toBe("Hexshore · Daily board · January 1, 2027");
  expect(lines[2]).toMatch(new RegExp(`^Ann: [1-4].. of 4, with ${points} points? in ${turn} turns$`));
  expect(lines.slice(3, 5)).toEqual(["(Seat taken over)", "Beat my result:"]);
  await press(page, "close", "again");
  expect(await sharedLines(page)).toEqual(lines);

  const friend = await browser.newPage();
  await friend.clock.setFixedTime("2027-03-05T12:00:00");
  await friend.goto(lines.at(-1) ?? "");
  await press(friend, "start");
  expect(await openingOutline(friend)).toEqual(pinned["2027-01-01"]);
  await friend.close();
});
