import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { Game, type Options, type PlayerOptions } from "hexshore/engine";
import { chooseFile, press, winningCorner } from "../screens/support.ts";

export const fixture = (name: string): string =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

export const people = (...names: string[]): PlayerOptions[] => names.map((name) => ({ name }));

export const withBots = (name: string, bot: "easy" | "normal" | "hard" = "normal"): PlayerOptions[] => [
  { name },
  { bot },
  { bot },
];

/** New Shores to its own goal of 14. A city at `winningCorner` wins for seat 0, and seat 1 is second. */
export function aboutToWin(players: PlayerOptions[], options: Partial<Options> = {}, rounds = 1): Game {
  const goal = players[0]?.target ?? options.target ?? 14;
  const hand = { grain: 2, ore: 3, lumber: 1, brick: 1 };
  const game = Game.arrange(
    { scenario: "new-shores", players, seed: 1, ...options },
    {
      phase: "roll",
      players: [
        { settlements: [winningCorner, "e1:SE"], roads: ["e4/NW"], chips: goal - 3, hand },
        { settlements: ["c2:SE", "g2:N"], roads: ["c2/E"], chips: 1 },
        { settlements: ["e2:N", "g3:N"], roads: ["e2/NE"] },
      ],
    },
  );
  for (let turn = 0; turn < 3 * rounds; turn++) {
    game.apply(turn % 3, { type: "roll" }, { dice: [1, 1] });
    game.apply(turn % 3, { type: "end-turn" });
  }
  game.apply(0, { type: "roll" }, { dice: [1, 1] });
  return game;
}

export function won(...game: Parameters<typeof aboutToWin>): Game {
  const played = aboutToWin(...game);
  played.apply(0, { type: "build-city", at: winningCorner });
  return played;
}

/** From a finished game, or from the start screen. */
export async function openLogbook(page: Page): Promise<void> {
  await page.locator("[slot=ending], hexshore-start").waitFor();
  if (await page.locator("[slot=ending]").isVisible()) await press(page, "leave");
  await press(page, "logbook");
}

export const personTabs = (page: Page) => page.locator("[data-action=person]");

export const turnTo = (page: Page, name: string) =>
  page.locator(`[data-action=person][value="${name}"]`).click();

export const expectTotals = (page: Page, games: number, wins: number, rating: number | "–" = "–") =>
  expect(page.locator("[data-total]")).toHaveText([games, wins, rating].map(String));

/** From the start screen, and back to it. */
export async function restore(page: Page, backup: string): Promise<void> {
  await press(page, "saves");
  await chooseFile(page, backup);
  await expect(page.getByRole("alert")).toContainText(/./);
  await press(page, "back");
}

export const backupOf = (logbook: unknown): string =>
  JSON.stringify({ backup: "hexshore", format: 1, games: [], maps: [], drafts: [], voyages: {}, logbook });

/** Opens the sheet, and gives its lines. The last is the link. */
export async function sharedLines(page: Page): Promise<string[]> {
  await press(page, "share");
  const text = page.locator("textarea[name=result]");
  await expect(text).toHaveValue(/#challenge=/);
  return (await text.inputValue()).split("\n");
}
