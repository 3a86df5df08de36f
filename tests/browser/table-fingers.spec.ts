/** The table forgives double taps, resting fingers and several hands at once. */
import { expect, type Page, test } from "@playwright/test";
import { Fingers } from "./support/fingers.ts";
import { midGame, plenty } from "./support/positions.ts";
import { liveControls, nextFrames, stopTheClock } from "./support/screen.ts";
import { tableStates } from "./support/states.ts";
import { expectForgiving } from "./support/sweep.ts";
import { control, loadTable, openTable } from "./support/table.ts";

test.use({ hasTouch: true, isMobile: true, contextOptions: { reducedMotion: "reduce" } });

const ways = {
  solo: { viewport: { width: 390, height: 844 }, seating: "pass" },
  pass: { viewport: { width: 390, height: 844 }, seating: "pass" },
  around: { viewport: { width: 1024, height: 700 }, seating: "around" },
} as const;

/** Tries the controls of the table's states: each kind once in each phase, drawer and kind of tray. */
async function sweep(page: Page, way: keyof typeof ways, wanted: (state: string, action: string) => boolean) {
  const { viewport, seating } = ways[way];
  // Play again draws a seed of eight bytes. Stored games' ids are longer, and must still differ.
  await page.addInitScript(() => {
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => {
      if (array.byteLength !== 8) return random(array);
      new Uint8Array(array.buffer, array.byteOffset, 8).fill(7);
      return array;
    };
  });
  await stopTheClock(page);
  await page.setViewportSize(viewport);
  await openTable(page, midGame([]), { seating });
  const fingers = await Fingers.on(page);
  const tried = new Set<string>();
  const effective = new Set<string>();
  for (const [name, state] of Object.entries(tableStates({ bots: way === "solo" }))) {
    if (!wanted(name, "")) continue;
    const save = state.game().save();
    const reset = async () => {
      const table = await loadTable(page, save, { pace: "normal" });
      await state.reach?.(table);
      // A mouse that is left on the board would preview a piece there.
      await page.mouse.move(0, 0);
      await nextFrames(page);
      return table;
    };
    const table = await reset();
    await expect(table.root).toHaveAttribute("data-mode", way);
    const { phase, offers } = table.mirror.view(null);
    const sea = await table.root.locator("hexshore-board").boundingBox();
    for (const found of await liveControls(page)) {
      const { action, seat, drawer } = found;
      const kind = JSON.stringify([phase, offers.length, seat === "0", drawer, action]);
      if (tried.has(kind) || !wanted(name, action)) continue;
      tried.add(kind);
      const rest =
        tried.size % 2 && sea ? { x: sea.x + 12, y: sea.y + 60 } : { x: 2, y: viewport.height - 2 };
      if (await expectForgiving(page, fingers, { name: `${name}, ${action}`, control: found, rest, reset }))
        effective.add(action);
    }
  }
  return effective;
}

for (const way of ["solo", "pass", "around"] as const) {
  test(`every control of every phase forgives a double tap and a resting finger: ${way} @full`, async ({
    page,
  }) => {
    test.setTimeout(1_800_000);
    const effective = await sweep(page, way, () => true);
    const core = [
      "roll",
      "end-turn",
      "buy-card",
      "offer",
      "trade-bank",
      "discard",
      "steal",
      "play",
      "place",
      "build-road",
      "menu",
    ];
    expect(core.filter((action) => !effective.has(action))).toEqual([]);
  });
}

test("a second tap does not land on what the first brought up, when passing @quick", async ({ page }) => {
  const cases: Record<string, string> = { "discard chosen": "discard", trade: "offer", costs: "buy-card" };
  const effective = await sweep(
    page,
    "pass",
    (state, action) => state in cases && [cases[state], ""].includes(action),
  );
  expect([...effective].sort()).toEqual(Object.values(cases).sort());
});

test("Roll, the board, Confirm and Menu forgive fingers around the table", async ({ page }) => {
  const cases: Record<string, string> = {
    roll: "roll",
    "set-up": "place",
    confirm: "build-road",
    main: "menu",
  };
  const effective = await sweep(
    page,
    "around",
    (state, action) => state in cases && [cases[state], ""].includes(action),
  );
  expect([...effective].sort()).toEqual(Object.values(cases).sort());
});

test("a counter counts every tap, a tap elsewhere is not delayed, and a double click buys one card @quick", async ({
  page,
}) => {
  const table = await openTable(page, midGame([{ hand: plenty }]), { seating: "pass" });
  const fingers = await Fingers.on(page);
  await table.press(0, "trade");
  const [wool, ore] = [
    await table.pointer.find(control("give", "wool")),
    await table.pointer.find(control("get", "ore")),
  ];
  await fingers.doubleTap(wool, 80);
  await fingers.lift(await fingers.land(ore));
  await expect(table.root.locator(".side .badge")).toHaveText(["2", "1"]);

  const { x, y } = await table.pointer.find(control("buy-card"));
  await page.mouse.dblclick(x, y);
  await nextFrames(page);
  expect((await table.game()).view(null).players[0]?.cardCount).toBe(1);
});

test("a finger that rests on a button, or under which it changes, presses nothing", async ({ page }) => {
  const table = await openTable(page, midGame([{ hand: plenty }, { hand: { ore: 1 } }]), {
    seating: "around",
  });
  const fingers = await Fingers.on(page);
  const endTurn = await table.pointer.find(control("end-turn"));
  await fingers.land(endTurn);
  fingers.pause(1500);
  await fingers.lift();
  await nextFrames(page);
  expect((await table.game()).view(null).active).toBe(0);

  for (const [action, value] of [["trade"], ["give", "ore"], ["get", "wool"]] as const)
    await table.press(1, action, value);
  const offer = await table.pointer.find(control("offer"));
  fingers.pause();
  const waiting = await fingers.land(await table.pointer.find(`[data-seat="0"] ${control("trade")}`));
  await fingers.lift(await fingers.land(offer));
  await expect(table.tray(0).locator(control("accept"))).toBeVisible();
  await fingers.lift(waiting);
  await nextFrames(page);
  await expect(table.tray(0).locator(control("accept"))).toBeVisible();
  await expect(table.root.locator(".drawer")).toHaveCount(0);
});

test("fingers that drift on two trays, or on a sheet, never zoom the page", async ({ page }) => {
  await openTable(page, midGame([]), { seating: "around" });
  const fingers = await Fingers.on(page);
  const spread = async (left: number, right: number, y: number) => {
    fingers.pause();
    const ids = await fingers.land({ x: left, y }, { x: right, y });
    for (let step = 0; step < 10; step++)
      await fingers.slide(ids, [
        { x: -6, y: 0 },
        { x: 6, y: 0 },
      ]);
    await fingers.lift();
    await nextFrames(page);
    expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
  };
  await spread(70, 954, 400);
  await page.locator(control("menu")).click();
  await spread(480, 540, 384);
});

test("the wake lock and sound are asked for again at a tap, as WebKit needs", async ({ page }) => {
  await page.addInitScript(() => {
    const mark = (name: string, on: boolean) => document.documentElement.toggleAttribute(name, on);
    let tap: Event | undefined;
    addEventListener("click", (event) => (tap = event), true);
    const isInTap = () => tap !== undefined && tap.eventPhase !== Event.NONE;
    const request = async () => {
      if (!isInTap()) throw new DOMException("No gesture", "NotAllowedError");
      const lock = { onrelease: () => {}, release: async () => mark("data-awake", false) };
      addEventListener("lose", () => lock.release().then(lock.onrelease), { once: true });
      mark("data-awake", true);
      return lock;
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    addEventListener("lose", () => mark("data-audible", false));
    const state = () => (document.documentElement.hasAttribute("data-audible") ? "running" : "interrupted");
    Object.defineProperty(AudioContext.prototype, "state", { get: state });
    AudioContext.prototype.resume = async () => void mark("data-audible", isInTap());
  });
  const table = await openTable(page, midGame([]), { touch: true });
  const root = page.locator("html");
  for (const action of ["build", "cards"]) {
    await expect(root).not.toHaveAttribute("data-awake");
    await table.press(0, action);
    await expect(root).toHaveAttribute("data-awake");
    await expect(root).toHaveAttribute("data-audible");
    await page.evaluate(() => dispatchEvent(new Event("lose")));
  }
  for (const part of ["html", "body"])
    await expect(page.locator(part)).toHaveCSS("overscroll-behavior-y", "none");
});
