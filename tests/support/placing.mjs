// The least play that shows a build to work: set-up pieces, placed by real clicks.
import { expect } from "@playwright/test";
import init, { Game } from "hexshore/engine";

await init();

export const PEOPLE = `scenario="new-shores" players="human,human,human" seed="1" pace="instant"`;
export const WITH_BOTS = `scenario="new-shores" players="human,easy,easy" seed="1" pace="instant"`;

/** @param {string | null} save */
export const piecesIn = (save) => (save ? Game.load(save).view(null).pieces : []);

/** @param {import("@playwright/test").Locator} game */
export async function pieceCount(game) {
  return piecesIn(await game.evaluate((element) => element.save())).length;
}

/**
 * Clicks the first place on offer, and waits for its piece.
 * @param {import("@playwright/test").Locator} game
 */
export async function placePiece(game) {
  const place = game.locator("hexshore-board [data-at]").first();
  await place.waitFor();
  const before = await pieceCount(game);
  await place.click();
  await expect.poll(() => pieceCount(game), { timeout: 60_000 }).toBeGreaterThan(before);
}
