/** Round the tablet, each chair has the race, its own share of the roll, and a discard that needs no guessing. */
import { expect, test } from "@playwright/test";
import { midGame, settledGame } from "./support/positions.ts";
import { nextFrames, stopTheClock } from "./support/screen.ts";
import { expectSecretsKept } from "./support/secrets.ts";
import { control, loadTable, openTable } from "./support/table.ts";

test.use({ hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

const tablets = [
  { width: 962, height: 601 },
  { width: 601, height: 962 },
  { width: 944, height: 656 },
  { width: 1024, height: 768 },
  { width: 768, height: 1024 },
];

/** Runs in the page: for each tray, the scores and the prizes that can be seen whole and lie clear of each other. */
const races = (trays: Element[]) =>
  trays.map((tray) => {
    const overlap = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
    const all = [...tray.querySelectorAll("[data-score], .prize, .slot, .peek, .turn > *")];
    const isClear = (each: Element) => {
      const box = each.getBoundingClientRect();
      const top = (tray.getRootNode() as ShadowRoot).elementFromPoint(
        box.x + box.width / 2,
        box.y + box.height / 2,
      );
      const meets = (other: Element) =>
        other !== each &&
        // A figure's box is taller than its ink, and reaches into the next line.
        (each.closest(".runner")?.contains(other) || !other.closest(".runner")) &&
        !(each.matches("[data-score]") && other.closest(".cards")) &&
        !(other.matches("[data-score]") && each.closest(".cards")) &&
        overlap(box, other.getBoundingClientRect()) > 1;
      return each.closest(".runner")?.contains(top) && !all.some(meets);
    };
    const seen = (selector: string) => [...tray.querySelectorAll(selector)].filter(isClear);
    return {
      scores: seen("[data-score]")
        .map((each) => `${each.getAttribute("data-score")}: ${each.textContent}`)
        .sort(),
      prizes: seen(".prize").map((each) => each.getAttribute("aria-label")),
    };
  });

for (const openHands of [false, true]) {
  test(`every tray shows every score and award, for two to six${openHands ? " with open hands" : ""} @full`, async ({
    page,
  }) => {
    await page.goto("./");
    for (const players of [2, 3, 4, 5, 6]) {
      const game = settledGame([{ knights: 1 }, { knights: 3 }], { players });
      const table = await loadTable(page, game, { touch: true, openHands });
      const scores = game.view(null).players.map(({ points }, seat) => `${seat}: ${points}`);
      for (const size of tablets) {
        await page.setViewportSize(size);
        await nextFrames(page);
        await expect
          .poll(() => table.root.locator(".tray").evaluateAll(races), `${players} at ${size.width}`)
          .toEqual(Array(players).fill({ scores, prizes: ["Largest Army, ahead by 2"] }));
      }
    }
  });
}

test("each tray says what the roll paid its owner, and a tap on a rival opens their sheet there @quick", async ({
  page,
}) => {
  const game = midGame([], { dice: "manual" }, { phase: "roll" });
  const table = await openTable(page, game, { touch: true });
  await table.play(0, { type: "roll" }, { dice: [1, 2] });
  const paid = table.mirror.history(null).filter((event) => event.type === "produced");
  expect(new Set(paid.map(({ seat }) => seat)).size).toBeGreaterThan(1);
  for (const seat of [0, 1, 2, 3]) {
    const kinds = paid.filter((event) => event.seat === seat).map(({ resource }) => resource);
    const payout = table.tray(seat).locator(".payout");
    await expect(payout).toBeVisible();
    for (const word of kinds.length > 0 ? kinds : ["no cards"])
      await expect(payout).toHaveAccessibleName(new RegExp(`^The 3 paid you .*${word}`));
    await expect(payout.locator(".gain")).toHaveCount(new Set(kinds).size);
  }
  await table.pointer.press('[data-seat="2"] [data-runner="1"]');
  await expect(table.tray(2).getByRole("heading", { name: /^Blue/ })).toBeVisible();
});

test("each tray tells a headline, and keeps the scores while its owner discards", async ({ page }) => {
  await page.setViewportSize({ width: 962, height: 601 });
  const rich = { hand: { wool: 8 } };
  const game = settledGame([rich, rich], { dice: "manual" }, { phase: "roll" });
  const rolled = await openTable(page, game, { touch: true });
  await rolled.play(0, { type: "roll" }, { dice: [3, 4] });
  await expect(rolled.tray(1).locator(control("choose-discards"))).toBeVisible();
  await expect(rolled.tray(1).locator("[data-score]:visible")).toHaveCount(6);
  await expect(rolled.tray(2).locator(".task")).toHaveText("Waiting for Blue and Red");

  const table = await loadTable(page, settledGame([{ knights: 2, cards: { knight: 1 } }]), { touch: true });
  await table.play(0, { type: "play-knight" });
  await expect(table.root.locator(".tray > .headlines")).toHaveText(
    Array(6).fill("Red now holds the Largest Army."),
  );
});

test("a discard shows the hand only in its own small digits, and a card can be taken back @quick", async ({
  page,
}) => {
  await stopTheClock(page);
  const game = midGame([{ hand: { wool: 7, ore: 1 } }], {}, { phase: "roll" });
  game.apply(0, { type: "roll" }, { dice: [3, 4] });
  const table = await openTable(page, game, { touch: true });
  await expectSecretsKept(table, []);
  await table.press(0, "choose-discards");
  const left = table.tray(0).locator(`${control("hand")} b`);
  await expect(left).toHaveText(["0", "0", "7", "0", "1"]);
  await expect(table.tray(0).locator(`${control("hand")}:enabled`)).toHaveCount(5);
  for (const kind of ["brick", "wool", "wool", "wool", "ore"]) await table.press(0, "hand", kind);
  await expect(left).toHaveText(["0", "0", "4", "0", "0"]);
  await table.press(0, "keep");
  await table.press(0, "hand", "wool");
  await expectSecretsKept(table, [0]);
  await table.press(0, "discard");
  await expect(table.root).toHaveAttribute("data-phase", "move-robber");
  expect((await table.game()).view(0).players[0]?.hand).toMatchObject({ wool: 3, ore: 1 });
  await expectSecretsKept(table, []);
});
