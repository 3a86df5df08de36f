import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { Host } from "../../support/host.mjs";
import { pieceCount, placePiece } from "../../support/placing.mjs";

export const test = base.extend<{ host: Host; otherHost: Host; complaints: string[] }>({
  /** Serves the whole of dist/. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await Host.start({ "/": "dist" });
    await use(host);
    host.stop();
  },
  /** Another origin, with none of the game's files. */
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  otherHost: async ({}, use) => {
    const host = await Host.start();
    await use(host);
    host.stop();
  },
  /** Uncaught errors, and errors in the console, which include every breach of a content security policy. */
  complaints: async ({ page }, use) => {
    const complaints: string[] = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => {
      const favicon = message.location().url.endsWith("/favicon.ico");
      if (message.type() === "error" && !favicon) complaints.push(message.text());
    });
    await use(complaints);
  },
});

/** Counts the answers that workers send to the page. Call it before the page loads. */
export async function countWorkerReplies(page: Page): Promise<() => Promise<number>> {
  let replies = 0;
  await page.exposeFunction("workerReplied", () => replies++);
  await page.addInitScript(`
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", () => workerReplied());
      }
    };`);
  return async () => replies;
}

/** Places the one person's first settlement and route, and waits for both bots to place theirs. */
export async function playRoundWithBots(game: Locator): Promise<void> {
  await placePiece(game);
  await placePiece(game);
  await expect.poll(() => pieceCount(game)).toBeGreaterThanOrEqual(6);
}

/** Starts a game on a page whose element has no attributes. */
export async function startWith(game: Locator, players: string): Promise<void> {
  await game.locator("[data-action=start]").waitFor();
  await game.evaluate((element, players) => {
    element.setAttribute("pace", "instant");
    element.setAttribute("players", players);
  }, players);
}
