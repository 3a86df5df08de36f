/** A preset shapes the games that the start screen begins, and what follows from those, and no others. */
import { expect, type Page } from "@playwright/test";
import { challengeFragment } from "../../../www/records/challenge-link.ts";
import { chooseFile, newGame, press, radio, test, viewOf } from "./support.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function gameOn(page: Page) {
  const { houseRules, diceKind, players, target } = await viewOf(page);
  const open = await page
    .locator("hexshore-table")
    .evaluate(({ openHands }: HTMLElementTagNameMap["hexshore-table"]) => openHands);
  return { ...houseRules, diceKind, seats: players.length, target, open };
}

const plain = { friendlyRobber: false, handLimit: 7, diceKind: "random", seats: 4, open: false };
const newWorld = {
  standard: { ...plain, target: 12 },
  duel: { ...plain, friendlyRobber: true, handLimit: 9, diceKind: "deck", seats: 2, target: 15 },
  family: { ...plain, friendlyRobber: true, handLimit: 120, open: true, target: 9 },
};

for (const [preset, own] of Object.entries(newWorld)) {
  test(`${preset} reaches a voyage, Rearrange and a rematch, and no daily board, challenge or file @full`, async ({
    page,
  }) => {
    await page.clock.setFixedTime("2027-01-01T12:00:00");
    await page.goto("./");
    await radio(page, "preset", preset).check();
    await press(page, "voyages");
    await page.locator("[data-port=new-world]").click();
    await press(page, "sail", "start");
    expect(await gameOn(page)).toEqual(own);
    await press(page, "rearrange", "play");
    expect(await gameOn(page)).toEqual(own);
    await press(page, "menu", "again", "confirm-again");
    await expect(page.locator("hexshore-sheet")).toHaveCount(0);
    expect(await gameOn(page)).toEqual(own);

    await press(page, "menu", "leave", "daily", "start");
    expect(await gameOn(page)).toMatchObject(plain);
    const rival = { name: "Zoe", place: 2, points: 9, turns: 60, marks: [] };
    await page.goto(`./${challengeFragment({ daily: "2027-01-02", rival })}`);
    await page.locator(".rival").waitFor();
    await press(page, "start");
    expect(await gameOn(page)).toMatchObject(plain);
    await press(page, "menu", "leave", "saves");
    await chooseFile(page, newGame({ players: 4 }).save());
    expect(await gameOn(page)).toMatchObject(plain);
    await press(page, "menu", "leave");
    await expect(radio(page, "preset", preset)).toBeChecked();
  });
}
