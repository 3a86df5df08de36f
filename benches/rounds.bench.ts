// How long someone who plays alone waits between their turns, in wall time. Playwright only runs it.
import { test } from "@playwright/test";
import { Game } from "hexshore/engine";
import { findScript } from "../tests/browser/support/script.ts";
import { control, openTable } from "../tests/browser/support/table.ts";
import { mean } from "./summary.ts";

const ROUNDS = 8;

test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

/** Seat 0 as each of its turns ends, with three bots to follow. Each round is loaded anew, so runs can be compared. */
function endsOfTurns(): string[] {
  const { start, moves } = findScript({ scenario: "base", players: 4 });
  const game = Game.load(start);
  const saves = moves.flatMap(({ seat, action }) => {
    const save = seat === 0 && action.type === "end-turn" ? game.save() : [];
    game.apply(seat, action);
    return save;
  });
  return saves.slice(-ROUNDS - 2, -2).map((save) => {
    const solo = Game.load(save);
    for (const seat of [1, 2, 3]) solo.setPlayer(seat, { bot: "normal" });
    return solo.save();
  });
}

for (const hurried of [false, true]) {
  test(`three bots' turns${hurried ? ", hurried" : ""}`, async ({ page }) => {
    const seconds: number[] = [];
    let stops = 0;
    for (const save of endsOfTurns()) {
      const table = await openTable(page, save, { touch: true, pace: "normal" });
      const has = (action: string) => table.pointer.has(`${control(action)}:enabled`);
      await table.press(0, "end-turn");
      const began = performance.now();
      if (hurried) await page.touchscreen.tap(195, 400);
      while (!(await has("roll")) && !(await table.pointer.has(".drawer, .ending"))) {
        if (await has("decline")) {
          stops++;
          await table.press(0, "decline");
        } else await page.waitForTimeout(100);
      }
      // A discard ends the wait early.
      if (await has("roll")) seconds.push((performance.now() - began) / 1000);
    }
    const [least, usual, most] = [Math.min(...seconds), mean(seconds), Math.max(...seconds)];
    console.log(
      `${seconds.length} rounds: ${usual.toFixed(1)} s (${least.toFixed(1)} to ${most.toFixed(1)}), and ${stops} offers to answer`,
    );
  });
}
