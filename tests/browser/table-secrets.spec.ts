/** Nothing on a shared screen tells of a hand, but a peek's own small area. */
import { expect, type Page, test } from "@playwright/test";
import type { Game, Position, ProgressCard } from "hexshore/engine";
import { Fingers } from "./support/fingers.ts";
import { knightsGame } from "./support/knights.ts";
import { midGame, plenty, secondPart } from "./support/positions.ts";
import { nextFrames, stopTheClock } from "./support/screen.ts";
import { difference, expectSecretsKept, markupOf } from "./support/secrets.ts";
import { control, loadTable, openTable, type Table } from "./support/table.ts";

test.use({ hasTouch: true, isMobile: true, contextOptions: { reducedMotion: "reduce" } });

/** The bank is public, so both deals take the same cards from it. */
const twins: Position["players"][] = [
  [
    { hand: { wool: 1, grain: 2, ore: 3 }, cards: { "victory-point": 1, knight: 1 } },
    { hand: { ore: 1 }, cards: { monopoly: 1 } },
    { hand: { wool: 5, brick: 1 } },
    { hand: { lumber: 1 } },
  ],
  [
    { hand: { wool: 6 }, cards: { monopoly: 1, knight: 1 } },
    { hand: { brick: 1 }, cards: { "victory-point": 1 } },
    { hand: { grain: 2, ore: 3, lumber: 1 } },
    { hand: { ore: 1 } },
  ],
];

/** Seat 0 has put the robber beside several players, and is to choose one. */
function aboutToSteal(holdings: Position["players"]): { game: Game; from: number } {
  const game = midGame(holdings);
  game.apply(0, { type: "play-knight" });
  game.apply(0, { type: "move-robber", to: "d3" });
  const { prompt } = game.view(null);
  return { game, from: prompt.phase === "steal" ? (prompt.victims[0] ?? 0) : 0 };
}

async function expectPeeksAlike(page: Page, games: Game[], drawer: string | null): Promise<void> {
  const [covered, peeked]: [Buffer[], Buffer[]] = [[], []];
  for (const game of games) {
    const table = await loadTable(page, game, { touch: true });
    if (drawer) await table.press(0, drawer);
    // A button looks pressed for a moment after a tap.
    await expect(table.root.locator("button:active")).toHaveCount(0);
    covered.push(await page.screenshot());
    await table.press(0, "peek");
    await expect(table.tray(0).locator(".digits")).toBeVisible();
    peeked.push(await page.screenshot());
  }
  for (const pair of [peeked, [covered[0], peeked[0]]] as Buffer[][]) {
    const { y, width, height } = await difference(page, pair);
    expect(width, `${drawer}`).toBeGreaterThan(0);
    expect(width, `${drawer}`).toBeLessThanOrEqual(180);
    expect(height, `${drawer}`).toBeLessThanOrEqual(48);
    expect(y, `${drawer}`).toBeGreaterThanOrEqual(768 - 52);
  }
}

test("pictures of peeks at two hands differ only within 180 by 48 px at the player's edge @quick", async ({
  page,
}) => {
  await stopTheClock(page);
  await openTable(page, midGame([]));
  const games = twins.map((holdings) => {
    const { game, from } = aboutToSteal(holdings);
    game.apply(0, { type: "steal", from });
    return game;
  });
  for (const drawer of [null, "cards", "build", "trade", "hint", "player"])
    await expectPeeksAlike(page, games, drawer);
});

test("so do peeks at eight kinds and five progress cards, of which only one hand could improve", async ({
  page,
}) => {
  await stopTheClock(page);
  await openTable(page, midGame([]));
  const [commodities, resources] = [
    { paper: 10, cloth: 1, coin: 1 },
    { brick: 2, wool: 5, ore: 5 },
  ];
  const deals: [typeof commodities | typeof resources, ProgressCard[]][] = [
    [commodities, ["commercial-harbor", "resource-monopoly", "master-merchant", "irrigation", "saboteur"]],
    [resources, ["merchant", "merchant", "merchant", "crane", "spy"]],
  ];
  const games = deals.map(([hand, progress]) =>
    knightsGame([
      { hand, citiesAndKnights: { progress } },
      { hand: hand === resources ? commodities : resources },
    ]),
  );
  for (const drawer of [null, "build", "trade", "player"]) await expectPeeksAlike(page, games, drawer);
});

const digits = (table: Table, seat: number, kind: string) =>
  table.tray(seat).locator(`.digits [data-kind="${kind}"]`);

test("a held peek ends when the finger lifts, and a tapped one by itself", async ({ page }) => {
  const table = await openTable(page, midGame([{ hand: plenty, cards: { "victory-point": 2 } }]), {
    touch: true,
  });
  const fingers = await Fingers.on(page);
  const peek = await table.pointer.find(`[data-seat="0"] ${control("peek")}`);

  const resting = await fingers.land(peek);
  await expect(digits(table, 0, "wool")).toHaveText("4");
  await expect(digits(table, 0, "victory-point")).toHaveText("2");
  await expect(table.tray(0).getByRole("status")).toContainText("Victory Point: 2");
  await expectSecretsKept(table, [0]);
  fingers.pause(600);
  await fingers.lift(resting);
  await nextFrames(page);
  await expectSecretsKept(table, []);

  fingers.pause();
  const slow = await fingers.land(peek);
  await expect(digits(table, 0, "wool")).toHaveText("4");
  await fingers.lift(slow, 300);
  await nextFrames(page);
  await expect(digits(table, 0, "wool")).toHaveText("4");
  await expect(table.root.locator(".digits")).toHaveCount(0);

  await fingers.tap(peek);
  await expect(digits(table, 0, "wool")).toHaveText("4");
  await expect(table.root.locator(".digits")).toHaveCount(0);
});

test("a stolen card shows in the peeks of thief and victim, and nowhere else @quick", async ({ page }) => {
  const ore = { hand: { ore: 1 } };
  const { game, from } = aboutToSteal([{ cards: { knight: 1 } }, ore, ore, ore]);
  const table = await openTable(page, game, { touch: true });
  await table.play(0, { type: "steal", from });
  await expectSecretsKept(table, []);

  for (const seat of [0, 1, 2, 3]) {
    await table.press(seat, "peek");
    await expect(digits(table, seat, "ore")).toHaveText(seat === 0 ? "1+1" : seat === from ? "0−1" : "1");
    await expectSecretsKept(table, [seat]);
    await table.press(seat, "peek");
  }
  await expect(table.root.getByRole("log")).toContainText("stole a card");
});

test("when passing, the hand is covered for the robber, and shows what was stolen when it is next uncovered", async ({
  page,
}) => {
  const ore = { hand: { ore: 1 } };
  const table = await openTable(page, midGame([{ cards: { knight: 1 } }, ore, ore, ore]), {
    touch: true,
    seating: "pass",
  });
  await table.press(0, "peek");
  await table.play(0, { type: "play-knight" });
  table.pointer.watch = () => expectSecretsKept(table, []);
  await table.play(0, { type: "move-robber", to: "d3" });
  await table.pointer.press(control("steal"));
  table.pointer.watch = undefined;
  await table.press(0, "peek");
  await expect(table.tray(0).getByRole("button", { name: "ore: 1, you stole 1 ore" })).toBeVisible();
  await expect(table.tray(0).locator(".heading")).toContainText("you stole 1 ore");
  await expectSecretsKept(table, [0]);
});

test("when passing, the one curtain belongs to whoever must answer, and bears their name", async ({
  page,
}) => {
  const table = await openTable(page, midGame([{ hand: plenty }, { hand: { ore: 2 } }]), {
    touch: true,
    seating: "pass",
  });
  await table.press(0, "peek");
  await table.play(0, { type: "offer", give: { brick: 1 }, get: { ore: 1 }, to: [1] });
  await expectSecretsKept(table, []);
  await expect(table.root.locator(control("peek"))).toHaveAccessibleName("Show Blue’s hand");

  await table.press(1, "peek");
  await expect(table.tray(1).getByRole("button", { name: "ore: 2" })).toBeVisible();
  await table.press(1, "counter");
  await table.press(1, "offer", 0);
  await expect(table.root.locator(control("peek"))).toHaveAccessibleName("Show Red’s hand");
  await expectSecretsKept(table, []);
});

for (const seating of ["around", "pass"] as const) {
  test(`two games that differ only in secrets have the same DOM, through offers, a theft and takeovers: ${seating} @quick`, async ({
    page,
  }) => {
    await stopTheClock(page);
    await openTable(page, midGame([]), { touch: true, seating });
    const tour = async (holdings: Position["players"]) => {
      const table = await loadTable(page, midGame(holdings), { pace: "normal" });
      const seen = [await markupOf(table)];
      table.pointer.watch = async () => void seen.push(await markupOf(table));
      for (const drawer of ["hint", "cards"]) await table.press(0, drawer);
      // Only one of the twins holds a Monopoly, and neither a Year of Plenty.
      await table.press(0, "play", "year-of-plenty");
      await table.press(0, "play", "monopoly");
      await table.pointer.press(control("close"));
      if (seating === "around") await table.press(0, "build");
      await table.press(0, "piece", "city");

      await table.play(0, { type: "offer", give: { wool: 1 }, get: { ore: 1 } });
      const offer = table.mirror.view(null).offers[0]?.id ?? Number.NaN;
      for (const seat of [1, 2, 3]) await table.play(seat, { type: "decline", offer });

      await table.play(0, { type: "play-knight" });
      await table.play(0, { type: "move-robber", to: "d3" });
      await table.pointer.press(control("steal"));

      for (const seat of [3, 2, 0]) {
        await table.pointer.press(control("player", seat));
        await table.pointer.press(control("controller", "easy"));
        await table.pointer.press(control("hand-over"));
        if (await table.pointer.has(control("close"))) await table.pointer.press(control("close"));
      }
      await expectSecretsKept(table, []);
      return seen;
    };
    const [first, second] = [await tour(twins[0] ?? []), await tour(twins[1] ?? [])];
    expect(first.map((markup, step) => markup === second[step])).toEqual(first.map(() => true));
  });

  test(`a second part has the same DOM whether or not its player can do anything: ${seating}`, async ({
    page,
  }) => {
    await stopTheClock(page);
    await openTable(page, midGame([]), { touch: true, seating });
    const able = { hand: { lumber: 1, brick: 1, wool: 1, grain: 1 }, cards: { monopoly: 1 } };
    const idle = { hand: { ore: 3, brick: 1 }, cards: { "victory-point": 1 } };
    const tour = async (second: object, other: object) => {
      const table = await loadTable(page, secondPart([{}, other, {}, second]), { pace: "normal" });
      const seen = [await markupOf(table)];
      table.pointer.watch = async () => void seen.push(await markupOf(table));
      await table.press(3, "trade");
      await table.press(3, "give", "wool");
      await table.press(3, "get", "ore");
      await table.press(3, "cards");
      if (seating === "around") await table.press(3, "build");
      await table.press(3, "piece", "road");
      await table.play(3, { type: "end-turn" });
      await expectSecretsKept(table, []);
      return seen;
    };
    const [first, second] = [await tour(able, idle), await tour(idle, able)];
    expect(first.map((markup, step) => markup === second[step])).toEqual(first.map(() => true));
  });

  test(`the last human's hand stays covered until they say that they are alone: ${seating} @quick`, async ({
    page,
  }) => {
    const game = midGame([{ hand: plenty }, { hand: { ore: 2 } }], { players: [{}, {}, { bot: "easy" }] });
    const table = await openTable(page, game, { touch: true, seating });
    await table.pointer.press(`${control("player", 1)}${seating === "around" ? " .runner.own" : ""}`);
    await table.pointer.press(control("controller", "easy"));
    await table.pointer.press(control("hand-over"));
    await expect(table.root).toHaveAttribute("data-mode", seating);
    await expectSecretsKept(table, []);
    await table.press(0, "play-alone");
    await expect(table.tray(0).getByRole("button", { name: "wool: 4" })).toBeVisible();
  });

  test(`why a covered hand fell short shows only with the hand: ${seating} @quick`, async ({ page }) => {
    const table = await openTable(page, midGame([{ hand: { wool: 1, grain: 1 } }]), { touch: true, seating });
    if (seating === "around") await table.press(0, "build");
    await table.press(0, "buy-card");
    await expect(table.root.getByRole("alert")).toHaveText(/^Not done\..* to see why\.$/);
    await expectSecretsKept(table, []);
    await table.press(0, "peek");
    await expect(table.tray(0).locator(seating === "around" ? ".digits" : ".bubble")).toContainText(
      "You still need 1 ore.",
    );
    await expectSecretsKept(table, [0]);
    await table.press(0, "peek");
    await expect(table.root).not.toContainText("still need");
  });
}

test("a peek does not become a whole hand when the screen is too small to sit around", async ({ page }) => {
  await stopTheClock(page);
  const table = await openTable(page, midGame([{ hand: plenty }]), { touch: true });
  await table.press(0, "peek");
  await page.setViewportSize({ width: 500, height: 768 });
  await expect(table.root).toHaveAttribute("data-mode", "pass");
  await expectSecretsKept(table, []);
});

test("the log names a drawn card only while its owner plays alone", async ({ page }) => {
  const table = await openTable(
    page,
    midGame([{ hand: plenty }], { players: [{}, { bot: "easy" }, { bot: "easy" }] }),
  );
  await table.play(0, { type: "buy-card" });
  await expect(table.root.getByRole("log")).toContainText("bought a card: ");
  await table.pointer.press(control("player", 1));
  await table.pointer.press(control("controller", "human"));
  await expect(table.root.getByRole("log")).toContainText("bought a development card");
  await expectSecretsKept(table, []);
});
