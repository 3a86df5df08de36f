/** These need no page. */
import { expect, test } from "@playwright/test";
import { type Action, Game, type Options, type Position, type Resource } from "../../../www/engine/index.ts";
import { hostOf, Remote } from "./support.ts";

const hand = { lumber: 8, wool: 1 };

function arranged(options: Partial<Options> = {}, position: Partial<Position> = {}): Game {
  const players = [{ settlements: ["c3:N"], hand }, { hand: { ore: 1 } }, {}];
  return Game.arrange({ scenario: "base", players: 3, seed: 1, ...options }, { players, ...position });
}

const buy = (...wanted: Resource[]) =>
  wanted.map((get): Action => ({ type: "trade-bank", give: "lumber", get }));
const endTurn: Action[] = [{ type: "end-turn" }];
const withBot = { players: [{}, {}, { bot: "easy" as const }] };
const dropped = { type: "dropped" };

test("an order that cannot be paid for in full takes nothing", async () => {
  const host = hostOf(arranged());
  const table = await Remote.join(host);
  const before = host.save();
  const reply = await table.move({ type: "act", seat: 0, actions: buy("ore", "ore", "grain") });
  expect(reply).toMatchObject({ type: "refused", refusal: { code: "cannot-afford" } });
  expect(host.save()).toBe(before);
});

test("one undo takes back a whole batch, and the log with it", async () => {
  const host = hostOf(arranged());
  const table = await Remote.join(host);
  await table.showHands(0);
  const [save, log] = [host.save(), table.log];
  await table.move({ type: "act", seat: 0, actions: buy("ore", "grain") });
  expect(table.hands[0]?.player.hand).toMatchObject({ lumber: 0, ore: 1, grain: 1 });
  expect(table.update.undoSeat).toBe(0);

  await table.move({ type: "undo", seat: 0 });
  expect([host.save(), table.log, table.update.undoSeat]).toEqual([save, log, null]);
  expect(table.hands[0]?.player.hand).toMatchObject(hand);
});

test("of two messages about one step, the second is dropped", async () => {
  const table = await Remote.join(hostOf(arranged()));
  const replies = [1, 2].map(() => table.move({ type: "act", seat: 0, actions: buy("ore") }));
  expect(await Promise.all(replies)).toEqual([{ type: "done" }, dropped]);
  expect(table.view.step).toBe(1);
});

test("a table acts only for the humans' seats that it holds", async () => {
  const host = hostOf(arranged(withBot, { active: 2 }), { paused: true });
  const [own, other] = [await Remote.join(host), await Remote.join(host, [1])];
  expect(await own.move({ type: "act", seat: 2, actions: endTurn })).toEqual(dropped);
  expect(await other.set({ type: "set-player", seat: 2, bot: null })).toEqual(dropped);

  await own.set({ type: "set-player", seat: 2, bot: null });
  expect(await other.move({ type: "act", seat: 2, actions: endTurn })).toEqual(dropped);
  expect(await own.move({ type: "act", seat: 2, actions: endTurn })).toEqual({ type: "done" });
});

test("a refusal and a hint tell of a hand only to a table that has it", async () => {
  const table = await Remote.join(hostOf(arranged()));
  const missing = async () => {
    const reply = await table.move({ type: "act", seat: 0, actions: [{ type: "buy-card" }] });
    const refusal =
      reply.type === "refused" && reply.refusal.code === "cannot-afford" ? reply.refusal : undefined;
    return (
      refusal &&
      Object.entries(refusal.missing)
        .flatMap(([kind, count]) => (count ? kind : []))
        .sort()
    );
  };
  expect(await missing()).toEqual([]);
  expect(await table.move({ type: "hint", seat: 0 })).toEqual(dropped);

  await table.showHands(0);
  expect(await missing()).toEqual(["grain", "ore"]);
  expect(await table.move({ type: "hint", seat: 0 })).toMatchObject({ type: "hint" });
});

test("a bot's hand is sent only with open hands, and a seat handed to a bot is covered", async () => {
  const host = hostOf(arranged(withBot), { paused: true });
  const table = await Remote.join(host);
  await table.showHands(0, 1, 2);
  expect(Object.keys(table.hands)).toEqual(["0", "1"]);
  await table.set({ type: "set-player", seat: 1, bot: "easy" });
  expect(Object.keys(table.hands)).toEqual(["0"]);

  host.configure({ openHands: true });
  expect(Object.keys(table.hands)).toEqual(["0", "1", "2"]);
  host.configure({ openHands: false });
  expect(Object.keys(table.hands)).toEqual(["0"]);
});

test("a table's dice count only in a game with real dice", async () => {
  const rolled = async (dice: Options["dice"], faces: number[]) => {
    const table = await Remote.join(hostOf(arranged({ dice }, { phase: "roll" })));
    await table.move({ type: "act", seat: 0, actions: [{ type: "roll" }], dice: faces });
    return table.view.lastRoll;
  };
  expect(await rolled("manual", [6, 5])).toEqual([6, 5]);
  expect(await rolled("random", [6, 5])).toEqual(await rolled("random", [1, 2]));
});

test("a save holds a move that was sent just before it", async () => {
  const host = hostOf(arranged());
  const table = await Remote.join(host);
  void table.move({ type: "act", seat: 0, actions: endTurn });
  expect(Game.load(host.save()).view(null).active).toBe(1);
});

test("a listener may close the game in the middle of a batch", async () => {
  const host = hostOf(arranged());
  const table = await Remote.join(host);
  const heard: string[] = [];
  const closed = new Promise<void>((resolve) =>
    host.subscribe((events) => {
      heard.push(...events.map(({ type }) => type));
      host.close();
      resolve();
    }),
  );
  void table.move({ type: "act", seat: 0, actions: buy("ore", "grain") });
  await closed;
  expect(heard).toEqual(["bank-traded"]);
});
