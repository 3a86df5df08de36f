/** A seeded monkey with several careless fingers. */
import { expect, type Page, test } from "@playwright/test";
import { Game, type Options } from "hexshore/engine";
import { Fingers } from "./support/fingers.ts";
import { withKnights } from "./support/knights.ts";
import { type Control, liveControls, nextFrames } from "./support/screen.ts";
import { findScript } from "./support/script.ts";
import { expectSecretsKept } from "./support/secrets.ts";
import { control, openTable, type Table } from "./support/table.ts";

test.use({ hasTouch: true, isMobile: true });

/** These leave the game or change who sits at it, which other tests cover. */
const ELSEWHERE =
  /^(leave|abandon|again|export|settings|controller|rearrange|replay|voyages|confirm-.*(?<!attack))$/;
/** These move the game on, so they are picked more often than buttons that only show something. */
const FORWARD =
  /^(roll|end-turn|place|build-.*|move-.*|hand|choose-discards|discard|steal|pick|accept|decline|confirm|close|continue|offer|play|improve)$/;
const COVERS = ["peek", "choose-discards"];

function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Each kind of control gets its share, however many places the board offers. */
function choose(controls: Control[], random: () => number): Control | undefined {
  const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];
  const kinds = [...new Set(controls.map(({ action }) => action))].filter(
    (action) => !ELSEWHERE.test(action),
  );
  const kind = pick(kinds.flatMap((action) => Array<string>(FORWARD.test(action) ? 4 : 1).fill(action)));
  return pick(controls.filter(({ action }) => action === kind));
}

/** Puts away whatever the monkey left open, and plays on until the turn has passed. */
async function expectAWayOn(page: Page, table: Table): Promise<void> {
  const sheet = page.locator(`hexshore-sheet ${control("close")}`);
  if (await sheet.count()) await sheet.click();
  for (let layer = 0; layer < 6; layer++) await table.root.locator(".surface").press("Escape");
  const { turn } = (await table.game()).view(null);
  const answers = ["give-back", "decline", "withdraw", "steal", "choose-raided", "pick", "pass"];
  const inOrder = [...answers, "discard-progress", "read-slip", "roll", "end-turn"];
  for (let presses = 0; ; presses++) {
    const view = (await table.game()).view(null);
    if (view.turn > turn || view.phase === "over") return;
    if (presses > 150) throw new Error(`The game is stuck in ${view.phase}`);
    const controls = await liveControls(page);
    const next = inOrder.map((wanted) => controls.find(({ action }) => action === wanted)).find(Boolean);
    const place =
      controls.find(({ confirms }) => confirms) ?? controls.find(({ action }) => action === "place");
    const asked = controls.filter(({ drawer }) => drawer === view.phase);
    // Some questions are answered out of a hand, which must be shown first.
    const curtain = presses % 5 === 4 && controls.find(({ isCurtain }) => isCurtain);
    const target = curtain || (next ?? asked[presses % asked.length] ?? place);
    if (view.phase === "discard" && next?.action !== "give-back") await discard(table, view.waitingFor);
    else if (target) await page.mouse.click(target.x, target.y);
    await nextFrames(page);
  }
}

/** Takes back what the monkey chose for the first seat that has its tray out, and discards cards that it holds. */
async function discard(table: Table, owing: number[]): Promise<void> {
  const game = await table.game();
  for (const seat of owing) {
    const within = (action: string) => `[data-seat="${seat}"] [data-drawer="discard"] ${control(action)}`;
    if (!(await table.pointer.has(within("discard")))) continue;
    if (await table.pointer.has(`[data-seat="${seat}"] .curtain`)) await table.press(seat, "peek");
    while (await table.pointer.has(`${within("keep")}:enabled`)) await table.press(seat, "keep");
    const { hand = {}, handSize = 0 } = game.view(seat).players[seat] ?? {};
    const cards = Object.entries<number>(hand).flatMap(([kind, count]) => Array<string>(count).fill(kind));
    for (const kind of cards.slice(0, handSize / 2)) await table.press(seat, "hand", kind);
    return table.press(seat, "discard");
  }
}

const sittings = {
  solo: { scenario: "pirate-islands", viewport: { width: 390, height: 844 }, seating: "pass" },
  pass: { scenario: "wonders", viewport: { width: 390, height: 844 }, seating: "pass" },
  around: { scenario: "new-shores", viewport: { width: 962, height: 601 }, seating: "around" },
} as const;

/** A game a third of the way through, so that there are cards to play with. */
function underWay(options: Options, solo: boolean): Game {
  const { seed, moves } = findScript(options);
  // Bots that reached the goal would end the monkey's game early.
  const game = Game.create({ ...options, seed, target: solo ? 20 : undefined });
  for (const { seat, action } of moves.slice(0, moves.length / 3)) game.apply(seat, action);
  for (const seat of solo ? [1, 2, 3] : []) game.setPlayer(seat, { bot: "easy" });
  return game;
}

const runs = Object.entries(sittings).flatMap(([way, { scenario, ...sitting }]) =>
  [
    { options: { scenario }, presses: 40, name: `${way} @quick` },
    { options: { scenario }, presses: 400, name: `${way} @full` },
    {
      options: { scenario: "base" as const, ...withKnights },
      presses: 120,
      name: `${way}, with knights @full`,
    },
  ].map((run) => ({ way, ...sitting, ...run })),
);

for (const { way, options, viewport, seating, presses, name } of runs) {
  test(`a monkey meets no error, leak or dead end in ${presses} presses: ${name}`, async ({ page }) => {
    test.setTimeout(1_500_000);
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewportSize(viewport);
    const table = await openTable(page, underWay({ ...options, players: 4 }, way === "solo"), { seating });
    const [fingers, random] = [await Fingers.on(page), seeded(Number(process.env.SEED ?? 1))];
    const anywhere = () => ({ x: random() * viewport.width, y: random() * viewport.height });
    const first = table.mirror.view(null).step;
    /** The seats whose cover a finger has touched. No other hand may be open. */
    const peekers = new Set<number>();

    for (let step = 1; step <= presses; step++) {
      const controls = await liveControls(page);
      const [target, other] = [choose(controls, random), choose(controls, random)];
      if (!target || !other) throw new Error(`Nothing can be pressed at step ${step}`);
      const manner = random();
      for (const { action, seat } of [target, other]) if (COVERS.includes(action)) peekers.add(Number(seat));
      if (manner < 0.5) await fingers.tap(target);
      else if (manner < 0.7) await fingers.doubleTap(target, 80 + random() * 220);
      else if (manner < 0.8 && target.action !== other.action) await fingers.tap(target, other);
      else {
        fingers.pause();
        await fingers.land(anywhere());
        await fingers.tap(target);
        await fingers.lift();
      }
      await nextFrames(page);

      await expect(table.root).toHaveAttribute("data-mode", way);
      expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
      if (way !== "solo") await expectSecretsKept(table, [...peekers]);
      for (const seat of peekers) {
        if (!(await table.pointer.has(`[data-seat="${seat}"] ${control("peek")}[aria-expanded="true"]`)))
          peekers.delete(seat);
      }
      if (step % 40 === 0) await expectAWayOn(page, table);
    }
    expect(errors).toEqual([]);
    expect((await table.game()).view(null).step - first).toBeGreaterThan((presses * 3) / 40);
  });
}
