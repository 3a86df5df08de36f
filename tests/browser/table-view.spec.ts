/** Nothing covers what is being decided: in any state, at any size, however the players sit. */
import { expect, type Page, test } from "@playwright/test";
import type { Game } from "hexshore/engine";
import type { HexshoreBoard } from "../../www/board/board.ts";
import { allSizes } from "./screens/fit.ts";
import { covering } from "./support/covering.ts";
import { crowdStates } from "./support/crowd-states.ts";
import { floatingStates } from "./support/floating-states.ts";
import { guest, Line } from "./support/granted.ts";
import { knightsStates } from "./support/knights-states.ts";
import type { Point } from "./support/pointer.ts";
import { midGame } from "./support/positions.ts";
import { nextFrames, stopTheClock } from "./support/screen.ts";
import { type State, tableStates } from "./support/states.ts";
import { loadTable, openTable, Table } from "./support/table.ts";

test.use({ reducedMotion: "reduce" });

type Size = readonly [number, number];
type Way = {
  sizes: Size[];
  states: Record<string, State>;
  /** Opens the page, and gives the means to put a game on it. */
  open(page: Page): Promise<(game: Game) => Promise<Table>>;
};

/** With what a laptop leaves under its browser's bars. */
const sizes: Size[] = [...allSizes, [1366, 657]];
const tablets = sizes.filter((size) => Math.min(...size) >= 600);
const phones = sizes.filter((size) => !tablets.includes(size));

const people = { ...tableStates(), ...crowdStates(), ...floatingStates(), ...knightsStates() };
const only = (wanted: (name: string, state: State) => boolean) =>
  Object.fromEntries(Object.entries(people).filter(([name, state]) => wanted(name, state)));

const onOneDevice = (seating: "pass" | "around") => async (page: Page) => {
  await openTable(page, midGame([]), { seating });
  return (game: Game) => loadTable(page, game, { pace: "normal" });
};

const onOwnDevice = (showing: "hand" | "table" | "board") => async (page: Page) => {
  const line = await Line.open(page);
  return async (game: Game) => {
    const { phase, active, waitingFor } = game.view(null);
    const isAskedOutOfTurn = phase === "give" || phase === "discard-progress";
    const seats = showing === "board" ? [] : [isAskedOutOfTurn ? Math.min(...waitingFor) : active];
    await line.show(game, { ...guest(...seats), rights: ["hint", "undo"] }, { showing });
    return Table.at(page, game);
  };
};

const ways: Record<string, Way> = {
  solo: {
    sizes,
    states: {
      ...tableStates({ bots: true }),
      ...floatingStates({ bots: true }),
      ...knightsStates({ bots: true }),
    },
    open: onOneDevice("pass"),
  },
  pass: { sizes, states: people, open: onOneDevice("pass") },
  around: { sizes: tablets, states: people, open: onOneDevice("around") },
  family: {
    sizes: [
      [962, 601],
      [768, 1024],
      [1024, 768],
    ],
    states: only((name) =>
      /^(cards|player|six: (trade|second part|discard)|(bank|side|far) trade|plaques.*|knights.*: (trade|discard))$/.test(
        name,
      ),
    ),
    async open(page) {
      await onOneDevice("around")(page);
      return (game) => loadTable(page, game, { pace: "normal", openHands: true, showNeeds: true });
    },
  },
  hand: {
    sizes: phones,
    states: only((name) => name !== "hand over" && !/confirm/.test(name)),
    open: onOwnDevice("hand"),
  },
  board: {
    sizes: tablets,
    states: only((name, { reach }) => !reach || name === "log"),
    open: onOwnDevice("board"),
  },
};

/** `STATES` narrows a sweep by a pattern, and `SHOTS` names a folder for a picture of each state at each size. */
const { STATES = "", SHOTS } = process.env;

async function sweep(page: Page, way: string, wanted: RegExp, few?: Size[]): Promise<void> {
  const { states, open, sizes: all } = ways[way] as Way;
  const sizes = few ?? all;
  const resize = async ([width, height]: Size) => {
    await page.setViewportSize({ width, height });
    await nextFrames(page);
  };
  await stopTheClock(page);
  const show = await open(page);
  // Painting would take most of the time.
  if (!SHOTS) await page.locator("html").evaluate(({ style }) => style.setProperty("opacity", "0"));
  const chosen = Object.entries(states).filter(([name]) => wanted.test(name));
  expect(chosen).not.toEqual([]);
  const faults: string[] = [];
  for (const [name, state] of chosen) {
    // The smallest screen folds the most into drawers.
    await resize(sizes[0] as Size);
    const table = await show(state.game());
    await state.reach?.(table);
    await page.mouse.move(0, 0);
    const sizesOf = new Map<string, string[]>();
    for (const size of sizes) {
      await resize(size);
      for (const fault of await table.root.evaluate(covering))
        sizesOf.set(fault, [...(sizesOf.get(fault) ?? []), size.join("×")]);
      if (SHOTS)
        await page.screenshot({ path: `${SHOTS}/${way}-${name.replace(/\W+/g, "-")}-${size.join("x")}.png` });
    }
    for (const [fault, where] of sizesOf) faults.push(`${name}: ${fault} at ${where.join(" ")}`);
  }
  expect(faults).toEqual([]);
}

for (const way of Object.keys(ways)) {
  test(`nothing covers what is being decided: ${way} @full`, ({ page }) =>
    sweep(page, way, new RegExp(STATES)));
}

test("the sweep finds a sheet that lies on the map, a score or a button, or cuts its words", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const table = await openTable(page, midGame([]), { seating: "pass" });
  await table.press(0, "trade");
  const faultsWith = async (style: string) => {
    await table.root
      .locator(".drawer")
      .evaluate((sheet, cssText) => void Object.assign(sheet.style, { cssText }), style);
    return table.root.evaluate(covering);
  };
  expect(await faultsWith("")).toEqual([]);
  expect(await faultsWith("translate: 0 -200px")).toContain("trade covers the map");
  expect(await faultsWith("translate: 0 -520px")).toContain("trade covers the score of 1");
  expect(await faultsWith("translate: 0 200px")).toContain("trade covers end-turn");
  expect(await faultsWith("translate: 40px")).toContain("trade leaves the screen");
  expect(await faultsWith("height: 80px; overflow: hidden")).toContain("trade cuts what it says");
});

test("a sheet never turns the map, which returns to where it lay", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const table = await openTable(page, midGame([]), { seating: "pass" });
  const row = async () => {
    await nextFrames(page);
    return page
      .locator("hexshore-board")
      .evaluate((board: HexshoreBoard) => ["c1", "c3"].map((hex) => board.screenPoint(hex)));
  };
  const isLevel = ([from, to]: Point[]) => from?.y === to?.y;
  const before = await row();
  await table.press(0, "trade");
  expect(await row()).not.toEqual(before);
  expect([before, await row()].map(isLevel)).toEqual([true, true]);
  await table.press(0, "close");
  expect(await row()).toEqual(before);
});

test("the map glides aside from exactly where it lay, though the plaques fold", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const table = await openTable(page, midGame([]), { seating: "pass", pace: "normal" });
  const world = page.locator("hexshore-board .world");
  // Holds each glide at its first frame.
  await world.evaluate((map) => {
    map.animate = (...given) =>
      Object.assign(Element.prototype.animate.apply(map, given), { playbackRate: 0 });
  });
  const before = await world.boundingBox();
  await table.press(0, "trade");
  await expect.poll(() => world.evaluate((map) => map.getAnimations().length)).toBeGreaterThan(0);
  const start = await world.boundingBox();
  for (const side of ["x", "y", "width"] as const)
    expect(Math.abs(Number(start?.[side]) - Number(before?.[side])), side).toBeLessThan(2);
});

test("a headline leaves the log when a player rolls, and does not return after a trade", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const leader = { knights: 2, cards: { knight: 1 } };
  const headline = page.locator(".headlines");
  const winArmy = async (phase: "roll" | "main") => {
    const table = await openTable(page, midGame([leader], {}, { phase }), { seating: "pass" });
    await table.play(0, { type: "play-knight" });
    await table.play(0, { type: "move-robber", to: "e3" });
    await expect(headline).toHaveCount(1);
    return table;
  };
  await (await winArmy("roll")).press(0, "roll");
  await expect(headline).toHaveCount(0);

  const table = await winArmy("main");
  await expect(headline).toBeHidden();
  await table.press(0, "trade");
  await nextFrames(page);
  await table.press(0, "close");
  await nextFrames(page);
  expect(await headline.isVisible()).toBe(false);
});

test("on a phone and a laptop, a trade, its terms and the recap cover nothing @quick", ({ page }) =>
  sweep(page, "solo", /^(terms|long recap)$/, [
    [360, 640],
    [844, 390],
    [1366, 657],
  ]));
