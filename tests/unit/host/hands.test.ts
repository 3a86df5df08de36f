/** A hand goes only to a connection that holds its seat and has asked for it. */
import { expect, test } from "vitest";
import { type Action, type Card, type Counts, suggest } from "../../../www/engine/index.ts";
import {
  arranged,
  DONE,
  FORBIDDEN,
  holding,
  hostOf,
  MALFORMED,
  Remote,
  STALE,
  settled,
  WITH_BOT,
} from "./support.ts";

const seatsShown = ({ hands }: Remote) => Object.keys(hands).map(Number);

test("a refusal says what is missing only to a table that has the hand", async () => {
  const table = await Remote.join(hostOf(arranged()));
  const refusal = { code: "cannot-afford", missing: { lumber: 0, brick: 0, wool: 0, grain: 0, ore: 0 } };
  expect(await table.act(0, { type: "buy-card" })).toEqual({ type: "refused", refusal });
  await table.showHands(0);
  expect(await table.act(0, { type: "buy-card" })).toMatchObject({
    refusal: { missing: { grain: 1, ore: 1 } },
  });
});

test("a refusal says whether a card is held only to a table that has the hand", async () => {
  const codes = async (cards: Counts<Card>) => {
    const game = arranged({}, { players: [{ cards: { monopoly: 1, ...cards } }, {}, {}] });
    game.apply(0, { type: "play-monopoly", resource: "ore" });
    const table = await Remote.join(hostOf(game));
    const covered = await table.act(0, { type: "play-knight" });
    await table.showHands(0);
    return [covered, await table.act(0, { type: "play-knight" })];
  };
  const withheld = { type: "refused", refusal: null };
  expect(await codes({ knight: 1 })).toMatchObject([withheld, { refusal: { code: "card-already-played" } }]);
  expect(await codes({})).toMatchObject([withheld, { refusal: { code: "card-not-held" } }]);
});

test("without the hand, a check goes by public facts alone", async () => {
  const table = await Remote.join(hostOf(arranged()));
  const check = (action: Action) =>
    table.request({ type: "check", seat: 0, intent: { type: "action", action } });
  const checkAll = async () => [
    await check({ type: "build-city", at: "c3:N" }),
    await table.request({ type: "check", seat: 0, intent: { type: "piece", piece: "city", withHand: true } }),
    await check({ type: "buy-card" }),
    await check({ type: "build-settlement", at: "c3:N" }),
  ];
  const [occupied, tooDear] = ["occupied", "cannot-afford"].map((code) => ({ refusal: { code } }));
  expect(await checkAll()).toMatchObject([DONE, DONE, FORBIDDEN, occupied]);
  await table.showHands(0);
  expect(await checkAll()).toMatchObject([tooDear, tooDear, tooDear, occupied]);
});

test("a batch that must fail cannot be used to see the next roll or the next card", async () => {
  const players = [{ hand: { wool: 1, grain: 1, ore: 1 } }, {}, {}];
  const table = await Remote.join(hostOf(arranged({}, { players, phase: "roll" })));
  await table.showHands(0);
  expect(await table.act(0, [{ type: "roll" }, { type: "end-turn" }, { type: "end-turn" }])).toEqual(
    MALFORMED,
  );
  expect(await table.act(0, [{ type: "buy-card" }, { type: "play-knight" }])).toEqual(MALFORMED);
});

test("a hint needs the hand when it is asked for, when it is ready, and when it is sent again", async () => {
  let finish = () => {};
  const ready = new Promise<void>((resolve) => {
    finish = resolve;
  });
  const host = hostOf(arranged(), {}, { hint: (view) => ready.then(() => suggest(view, { level: "easy" })) });
  const table = await Remote.join(host);
  expect(await table.request({ type: "hint", seat: 0 })).toEqual(FORBIDDEN);

  await table.showHands(0);
  const slow = table.request({ type: "hint", seat: 0 });
  await table.showHands();
  finish();
  expect(await slow).toEqual(FORBIDDEN);

  await table.showHands(0);
  const message = { type: "hint", id: 50, version: table.version, seat: 0 };
  expect(await table.exchange(message)).toMatchObject([{ reply: { type: "hint" } }]);
  await table.showHands();
  expect(await table.exchange(message)).toMatchObject([{ reply: FORBIDDEN }]);
});

test("asking for another's hand is forbidden, and changes nothing", async () => {
  const table = await Remote.join(hostOf(arranged()), holding(1));
  await table.showHands(1);
  expect(await table.showHands(0, 1)).toEqual(FORBIDDEN);
  expect(await table.exchange({ type: "sync" })).toMatchObject([{ type: "state" }]);
  expect(seatsShown(table)).toEqual([1]);
});

test("a request for a hand that arrives after it was covered does not uncover it", async () => {
  const table = await Remote.join(hostOf(arranged()));
  await table.exchange({ type: "show-hands", id: 1, version: 1, seats: [] });
  expect(await table.exchange({ type: "show-hands", id: 0, version: 1, seats: [0] })).toMatchObject([
    { reply: STALE },
  ]);
});

test("a bot's hand, or another's, is sent only with open hands", async () => {
  const host = hostOf(arranged(WITH_BOT), { paused: true });
  const [table, onlooker] = [await Remote.join(host), await Remote.join(host, holding())];
  await table.showHands(0, 1, 2);
  expect(seatsShown(table)).toEqual([0, 1]);

  host.configure({ openHands: true });
  expect([table, onlooker].map(seatsShown)).toEqual([[0, 1, 2], []]);
  await onlooker.showHands(1);
  await table.request({ type: "set-player", seat: 1, bot: "easy" });
  expect([table, onlooker].map(seatsShown)).toEqual([[0, 1, 2], [1]]);
  host.configure({ openHands: false });
  expect([table, onlooker].map(seatsShown)).toEqual([[0], []]);
});

test("a seat taken from a bot shows its hand when asked, and not after it is given back", async () => {
  const host = hostOf(arranged(WITH_BOT), { paused: true });
  const table = await Remote.join(host);
  const handTo = (bot: "easy" | null) => table.request({ type: "set-player", seat: 2, bot });
  await table.showHands(0, 2);
  await handTo(null);
  expect(seatsShown(table)).toEqual([0]);
  await table.showHands(0, 2);
  expect(seatsShown(table)).toEqual([0, 2]);
  await handTo("easy");
  expect(seatsShown(table)).toEqual([0]);
  await handTo(null);
  expect(seatsShown(table)).toEqual([0]);
});

test("a closed connection hears nothing, and does nothing", async () => {
  const host = hostOf(arranged());
  const [gone, other] = [await Remote.join(host), await Remote.join(host)];
  const heard = gone.heard.length;
  gone.close();
  void gone.act(0, { type: "end-turn" });
  await settled();
  expect(await other.act(0, { type: "end-turn" })).toEqual(DONE);
  expect(gone.heard).toHaveLength(heard);
});
