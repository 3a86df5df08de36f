/** The table on a device that holds only some of the seats. */
import { expect, test } from "@playwright/test";
import { rights } from "../../www/protocol/grant.ts";
import { seriousViolations } from "./screens/axe.ts";
import { guest, Line } from "./support/granted.ts";
import { midGame, plenty } from "./support/positions.ts";
import { nextFrames } from "./support/screen.ts";
import { tableStates } from "./support/states.ts";
import { control } from "./support/table.ts";

test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

const states = tableStates({ names: ["Ann", "Bob", "Cy", "Di"] });
const game = (state: string) => states[state]?.game() ?? midGame([]);

test("on a slow line a phone answers the finger at once, and builds once @quick", async ({ page }) => {
  const line = await Line.open(page);
  const table = await line.show(game("main"), guest(0), { showing: "hand" });
  const [at] = line.host.view.places.road;
  await table.pointer.find(`[data-at="${at}"]`);
  line.stall();
  await table.press(0, "build");
  await table.press(0, "piece", "road");
  await expect(table.tray(0)).toContainText("Choose where to build the road");
  for (const _ of [1, 2]) {
    await table.pointer.press(`[data-at="${at}"]`);
    await table.pointer.press("[data-confirm]");
    await expect(page.locator("[data-confirm]")).toHaveCount(0);
    await expect(page.locator(".ghost")).toHaveCount(1);
  }
  await line.flush();
  await expect(page.locator(".ghost")).toHaveCount(0);
  expect(line.host.log.filter(({ type }) => type === "built")).toHaveLength(1);

  line.stall();
  await table.press(0, "end-turn");
  await expect(page.locator(control("end-turn"))).toHaveAttribute("data-waiting");
  await line.flush();
  await expect(page.locator("[data-waiting]")).toHaveCount(0);
  await expect(table.root).toHaveClass(/shows-cards/);
  await expect(page.locator([control("undo"), control("hint")].join())).toHaveCount(0);
});

test("the last picture stays until a new connection has the game and the hand", async ({ page }) => {
  const line = await Line.open(page);
  const table = await line.show(midGame([{}, { hand: { ore: 1 } }]), guest(1), { showing: "hand" });
  const ore = table.root.locator(`${control("hand", "ore")} .badge`);
  await expect(ore).toHaveText("1");
  line.stall();
  await line.connect(midGame([{}, { hand: plenty }]), guest(1));
  await line.flush(false);
  await nextFrames(page);
  await expect(ore).toHaveText("1");
  await line.flush();
  await expect(ore).toHaveText("3");
});

test("an offer, its answers and who is away show at every screen", async ({ page }) => {
  const line = await Line.open(page);
  const maker = await line.show(game("answers"), guest(0), { away: [3] });
  await expect(maker.root.locator('[data-answer="3"]')).toHaveText("Away");
  await maker.press(0, "open-counter", 2);
  await expect(maker.root.locator(".terms")).toContainText(/Cy.? gives/);

  const outsider = await line.show(game("large offer"), guest(2));
  await expect(outsider.root.locator(".terms")).toContainText(/Bob.? gives/);
  await expect(outsider.root.locator(".plaque.asked [data-score]")).toHaveAttribute("data-score", "1");

  const watcher = await line.show(game("answers"), guest(), { away: [3] });
  await expect(watcher.root.locator(".awaited")).toHaveText("Waiting for Di, who is away");
  await expect(watcher.root.locator(".replies small")).toHaveText(["Accepted", "Countered", "Away"]);
  await expect(watcher.root.locator("[data-seat]")).toHaveCount(0);
});

test("a board with no tray takes a bot's real dice, and hands over only its own seats", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 640 });
  const line = await Line.open(page);
  const rolling = midGame([], { dice: "manual", players: [{ bot: "easy" }, {}, {}] }, { phase: "roll" });
  const table = await line.show(rolling, { seats: [0], rights: [...rights] }, { showing: "board" });
  line.host.configure({ paused: false, pace: "instant" });
  await table.pointer.press(control("die-1", 2));
  line.host.configure({ paused: true });
  await table.pointer.press(control("die-2", 4));
  await expect(table.root.locator(".dice .total")).toHaveText("6");
  await table.pointer.press(control("player", 1));
  await expect(table.root.locator('[data-drawer="player"]')).toBeVisible();
  await expect(table.root.locator(control("controller"))).toHaveCount(0);
  await table.pointer.press(control("player", 0));
  await table.pointer.press(control("controller", "human"));
  await expect(table.tray(0).locator(control("peek"))).toBeVisible();
  await expect(table.root.locator(".hand")).toHaveCount(0);
});

for (const lang of ["en", "ko", "zh-Hant"]) {
  test(`a hand, a board and a watcher pass axe, and keep their buttons in reach, in ${lang} @full`, async ({
    page,
  }) => {
    const line = await Line.open(page, lang);
    for (const [width, height, state, grant, showing] of [
      [360, 640, "roll", guest(0), "hand"],
      [390, 844, "answers", guest(0), "hand"],
      [844, 390, "discard", guest(0), "hand"],
      [1024, 640, "answers", guest(1), "board"],
      [1920, 1080, "recap", guest(), "board"],
      [360, 640, "answers", guest(), "table"],
    ] as const) {
      await page.setViewportSize({ width, height });
      const table = await line.show(game(state), grant, { showing, away: [3] });
      const where = `${showing}, ${state}`;
      expect(await seriousViolations(page), where).toEqual([]);
      const misfits = await table.root.locator("button:visible").evaluateAll((buttons) =>
        buttons.flatMap((button) => {
          const box = button.getBoundingClientRect();
          const isInside = box.x >= 0 && box.y >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
          return isInside && Math.min(box.width, box.height) > 43.5 ? [] : button.dataset.action;
        }),
      );
      expect(misfits, where).toEqual([]);
    }
  });
}
