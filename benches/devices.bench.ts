// What the relay adds to a tap, how large an update is, and how soon a phone wakes. Playwright only runs it.
import { setTimeout as sleep } from "node:timers/promises";
import { Game } from "hexshore/engine";
import { type Device, test } from "../tests/browser/devices/support.ts";
import { load } from "../tests/browser/screens/support.ts";
import { findScript, type Move } from "../tests/browser/support/script.ts";
import { Table } from "../tests/browser/support/table.ts";
import { join, linkOf } from "../tests/support/evening.mjs";
import { lateIn } from "./late-game.ts";
import { percentile, summary } from "./summary.ts";

/** Late in a game of four, when a view is at its largest. */
const MOVES = { timed: 70, delayed: 40, spare: 20 };
const DELAY_MS = 150;
/** The host notices the long ones. */
const NAPS_MS = [1000, 1000, 7000];
const PRESS_MS = 50;
const SETTLE_MS = 100;

/** By a clock that all pages share: the last lift, the first paint of a change after it, and each step's paint. */
type Marks = { lifted: number; answered?: number; steps: Record<string, number> };

/** Runs in the page. */
function keepMarks({ shadowRoot }: Element): void {
  const marks: Marks = { lifted: 0, steps: {} };
  Object.assign(window, { marks });
  // A task queued from a frame's callback runs after that frame's layout and paint.
  const painted = () =>
    new Promise<number>((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.timeOrigin + performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });
  const lift = ({ timeStamp }: Event) =>
    Object.assign(marks, { lifted: performance.timeOrigin + timeStamp, answered: undefined });
  addEventListener("pointerup", lift, true);
  const changes = new MutationObserver(async () => {
    const [{ lifted }, step] = [marks, shadowRoot?.querySelector(".table")?.getAttribute("data-step")];
    const time = await painted();
    marks.steps[`${step}`] ??= time;
    if (marks.lifted === lifted) marks.answered ??= time;
  });
  for (const root of [shadowRoot, shadowRoot?.querySelector("hexshore-board")?.shadowRoot])
    if (root) changes.observe(root, { subtree: true, childList: true, attributes: true });
}

/** Waits until that step has been painted. */
async function marksAt({ page }: Table, step: number) {
  const found = await page.waitForFunction(
    (step) => {
      const { lifted, answered = Number.NaN, steps } = Reflect.get(window, "marks") as Marks;
      return steps[step] ? { lifted, answered, painted: steps[step] } : undefined;
    },
    step,
    { polling: 50 },
  );
  return (await found.jsonValue()) as { lifted: number; answered: number; painted: number };
}

async function sitAt({ page }: Device, mirror: Game): Promise<Table> {
  const [table, devtools] = [await Table.at(page, mirror, true), await page.context().newCDPSession(page)];
  await page.locator("hexshore-table").evaluate(keepMarks);
  // Playwright's own tap lifts the finger at once, before the page has handled the touch.
  table.pointer.strike = async (point) => {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await sleep(PRESS_MS);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  return table;
}

/** Makes a move, and gives the marks of the mover's screen and then the others'. A discard is only chosen, so it has none. */
async function timed({ seat, action }: Move, mover: Table, ...others: Table[]) {
  await mover.play(seat, action);
  if (action.type === "discard") return [];
  await sleep(SETTLE_MS);
  const { step } = mover.mirror.view(null);
  return Promise.all([mover, ...others].map((table) => marksAt(table, step)));
}

function compare(title: string, times: number[], alone: number[], target = ""): void {
  const ratio = (share: number) => (percentile(times, share) / percentile(alone, share)).toFixed(2);
  console.log(`${title}: ${summary(times)}`);
  console.log(
    `  against one device: ${ratio(0.5)} at the median, ${ratio(0.95)} at the 95th percentile${target}`,
  );
}

test("a phone and a tablet, against the tablet alone", async ({ site, tablet, newDevice, newWire }) => {
  const script = findScript({ scenario: "new-shores", players: 4 });
  const { game, rest } = lateIn(script, MOVES.timed + MOVES.delayed + MOVES.spare);
  const start = game.save();
  const moves = rest.splice(0, MOVES.timed);
  const delayed = rest.splice(0, MOVES.delayed);
  const movesOf = (seat: number) =>
    Math.min(...[moves, delayed].map((some) => some.filter((move) => move.seat === seat).length));
  const [guest = 0] = [0, 1, 2, 3].sort((a, b) => movesOf(b) - movesOf(a));

  await tablet.open(site, { seating: "around" });
  await load(tablet.page, game);
  const whole = await sitAt(tablet, Game.load(start));
  const alone: number[] = [];
  for (const move of moves) {
    const [own] = await timed(move, whole);
    if (own && move.seat === guest) alone.push(own.painted - own.lifted);
  }
  console.log(`A tap on one device: ${summary(alone)}`);

  const [phone, wire] = [await newDevice("Guest"), await newWire(site)];
  let packets: number[] = [];
  phone.page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => packets.push(payload.length)),
  );
  await tablet.open(site, { seating: "around" });
  await load(tablet.page, game);
  await tablet.do("menu", "invite");
  await tablet.press("label:has(input[name=evening][value=apart])");
  await join(phone, wire.through(await linkOf(tablet)));
  await phone.do("take-seat");
  await phone.press(`li[data-seat="${guest}"] [data-action=ask-seat]`);
  await tablet.do("give-seat");
  await tablet.do("close");
  await phone.read(`.tray[data-seat="${guest}"]`);
  const mirror = Game.load(start);
  const [hosts, guests] = [await sitAt(tablet, mirror), await sitAt(phone, mirror)];
  const play = (move: Move) =>
    move.seat === guest ? timed(move, guests, hosts) : timed(move, hosts, guests);

  const [across, updates, totals]: [number[], number[], number[]] = [[], [], []];
  for (const move of moves) {
    packets = [];
    const [own, other] = await play(move);
    if (!own || !other) continue;
    if (move.seat === guest) across.push(other.painted - own.lifted);
    updates.push(Math.max(...packets));
    totals.push(packets.reduce((sum, bytes) => sum + bytes, 0));
  }
  compare("A guest's tap to the host's paint", across, alone, " (target 2)");
  const size = (sizes: number[]) => `${percentile(sizes, 0.95)} bytes`;
  console.log(`An update on the wire, of ${updates.length}, at the 95th percentile: ${size(updates)}`);
  console.log(
    `  ${(percentile(updates, 0.95) / 4000).toFixed(2)} of the target of 4 kB; all of a move's packets: ${size(totals)}`,
  );

  const [answers, outcomes]: [number[], number[]] = [[], []];
  for (const move of delayed) {
    wire.delay = move.seat === guest ? DELAY_MS : 0;
    const [own] = await play(move);
    if (!own || move.seat !== guest) continue;
    answers.push(own.answered - own.lifted);
    outcomes.push(own.painted - own.lifted);
    // Nothing may overtake what is still on its way.
    await sleep(DELAY_MS);
  }
  wire.delay = 0;
  compare(`With ${DELAY_MS} ms each way, a guest's tap to its own first paint`, answers, alone);
  console.log(`  and to the paint of its outcome: ${summary(outcomes)}`);

  // A paused page runs no timers, like a sleeping phone's. The host makes a move meanwhile.
  const devtools = await phone.page.context().newCDPSession(phone.page);
  await devtools.send("Debugger.enable");
  const wakes: number[] = [];
  for (const move of rest) {
    const nap = NAPS_MS[wakes.length];
    if (nap === undefined) break;
    if (move.seat === guest || move.action.type === "discard") {
      await play(move);
      continue;
    }
    wire.cut();
    await phone.page.context().setOffline(true);
    await devtools.send("Debugger.pause");
    await Promise.all([timed(move, hosts), sleep(nap)]);
    wire.mend();
    const woken = Date.now();
    await devtools.send("Debugger.resume");
    await phone.page.context().setOffline(false);
    wakes.push((await marksAt(guests, mirror.view(null).step)).painted - woken);
  }
  console.log(`A woken phone to the paint of what it missed: ${summary(wakes)}`);
  console.log(`  at the slowest, ${(Math.max(...wakes) / 2000).toFixed(2)} of the target of 2 s`);
});
