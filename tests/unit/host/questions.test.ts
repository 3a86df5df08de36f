/** Which requests are stale. Those sent "at once" bear the same version. */
import { describe, expect, test } from "vitest";
import { type Action, Game, type Resource } from "../../../www/engine/index.ts";
import { arranged, DONE, holding, hostOf, Remote, STALE, saveOf, WITH_BOT } from "./support.ts";

const endTurn: Action = { type: "end-turn" };
const buyOre: Action = { type: "trade-bank", give: "lumber", get: "ore" };
const offer: Action = { type: "offer", give: { lumber: 1 }, get: { ore: 1 } };
const discard = (resource: Resource, count: number): Action[] =>
  Array(count).fill({ type: "discard", resource });

/** Three people, each on a device of their own. */
async function apart(game: Game) {
  const host = hostOf(game);
  const join = (seat: number) => Remote.join(host, holding(seat));
  return { host, ann: await join(0), ben: await join(1), cho: await join(2) };
}

const trading = () =>
  apart(arranged({}, { players: [{ hand: { lumber: 8 } }, { hand: { ore: 2 } }, { hand: { ore: 2 } }] }));

/** Seats 1 and 2 each owe four cards. */
function afterSeven() {
  const game = arranged({}, { phase: "roll", players: [{}, { hand: { ore: 8 } }, { hand: { wool: 8 } }] });
  game.apply(0, { type: "roll" }, { dice: [3, 4] });
  return apart(game);
}

describe("sent at once, both count:", () => {
  test("two people's discards", async () => {
    const { host, ben, cho } = await afterSeven();
    expect(await Promise.all([ben.act(1, discard("ore", 4)), cho.act(2, discard("wool", 4))])).toEqual([
      DONE,
      DONE,
    ]);
    expect(host.view.phase).toBe("move-robber");
  });

  test("a discard, and another person's undo of theirs", async () => {
    const { host, ben, cho } = await afterSeven();
    await ben.act(1, discard("ore", 4));
    const replies = [ben.request({ type: "undo", seat: 1 }), cho.act(2, discard("wool", 4))];
    expect(await Promise.all(replies)).toEqual([DONE, DONE]);
    expect(host.view.prompt).toEqual({ phase: "discard", owed: [0, 4, 0] });
  });

  test("two people's answers to an offer", async () => {
    const { host, ann, ben, cho } = await trading();
    await ann.act(0, offer);
    const replies = [ben.act(1, { type: "accept", offer: 1 }), cho.act(2, { type: "decline", offer: 1 })];
    expect(await Promise.all(replies)).toEqual([DONE, DONE]);
    expect(host.view.offers).toMatchObject([{ accepted: [1], declined: [2] }]);
  });

  test("one person's answers to two offers", async () => {
    const { host, ann, ben } = await trading();
    await ann.act(0, offer);
    await ann.act(0, offer);
    const replies = [ben.act(1, { type: "accept", offer: 1 }), ben.act(1, { type: "decline", offer: 2 })];
    expect(await Promise.all(replies)).toEqual([DONE, DONE]);
    expect(host.view.offers).toMatchObject([{ accepted: [1] }, { declined: [1] }]);
  });

  test("an offer to the player on turn, and that player's next move", async () => {
    const { ann, ben } = await trading();
    const replies = [
      ben.act(1, { type: "offer", give: { ore: 1 }, get: { lumber: 1 } }),
      ann.act(0, endTurn),
    ];
    expect(await Promise.all(replies)).toEqual([DONE, DONE]);
  });

  test("a move, and another seat's passing to a bot", async () => {
    const { host, ann, ben } = await trading();
    const replies = [ben.request({ type: "set-player", seat: 1, bot: "easy" }), ann.act(0, buyOre)];
    expect(await Promise.all(replies)).toEqual([DONE, DONE]);
    host.close();
  });

  test("votes for another map, though not a harbor meant for the old one", async () => {
    // On many deals, because the next harbor is sometimes of the same kind.
    for (let seed = 0; seed < 8; seed++) {
      const host = hostOf(Game.create({ scenario: "new-world", players: 3, first: 0, seed }));
      const table = await Remote.join(host);
      await table.act(0, { type: "redeal" });
      const place: Action = { type: "place-harbor", at: table.view.harborSites[0] ?? "" };
      const replies = [
        table.act(1, { type: "redeal" }),
        table.act(2, { type: "redeal" }),
        table.act(0, place),
      ];
      expect(await Promise.all(replies)).toEqual([DONE, DONE, STALE]);
    }
  });
});

describe("stale:", () => {
  test.each([endTurn, buyOre, offer])("the second of a double tap on $type", async (action) => {
    const { host, ann } = await trading();
    expect(await Promise.all([ann.act(0, action), ann.act(0, action)])).toEqual([DONE, STALE]);
    expect(host.view.step).toBe(1);
  });

  test("the second of a double tap on a counter-offer, even after declining", async () => {
    const { ann, ben } = await trading();
    await ann.act(0, offer);
    await ben.act(1, { type: "decline", offer: 1 });
    const counter: Action = { type: "offer", give: { ore: 1 }, get: { lumber: 2 }, replyTo: 1 };
    expect(await Promise.all([ben.act(1, counter), ben.act(1, counter)])).toEqual([DONE, STALE]);
  });

  test("the second of a double tap on Undo", async () => {
    const { host, ann } = await trading();
    await ann.act(0, buyOre);
    await ann.act(0, buyOre);
    const undo = () => ann.request({ type: "undo", seat: 0 });
    expect(await Promise.all([undo(), undo()])).toEqual([DONE, STALE]);
    expect(host.view.step).toBe(1);
  });

  test("a move meant for a position that Undo has brought back, or has taken away", async () => {
    const { host, ann } = await trading();
    const before = ann.version;
    await ann.act(0, buyOre);
    const between = ann.version;
    await ann.request({ type: "undo", seat: 0 });
    expect([await ann.act(0, buyOre, before), await ann.act(0, buyOre, between)]).toEqual([STALE, STALE]);
    expect(host.view.step).toBe(0);
  });

  test("a roll for a turn that was undone and begun again", async () => {
    const { ann, ben } = await trading();
    await ann.act(0, endTurn);
    const seen = ben.version;
    await ann.request({ type: "undo", seat: 0 });
    await ann.act(0, endTurn);
    expect(await ben.act(1, { type: "roll" }, seen)).toEqual(STALE);
    expect(await ben.act(1, { type: "roll" })).toEqual(DONE);
  });

  test("a yes to an offer that was undone, though a worse one has its number", async () => {
    const { host, ann, ben } = await trading();
    await ann.act(0, offer);
    const seen = ben.version;
    await ann.request({ type: "undo", seat: 0 });
    await ann.act(0, { ...offer, get: { ore: 2 } });
    expect(host.view.offers).toMatchObject([{ id: 1 }]);
    expect(await ben.act(1, { type: "accept", offer: 1 }, seen)).toEqual(STALE);
  });

  test("a move or a handing over from before the seat went to a bot and came back", async () => {
    const host = hostOf(arranged(), { paused: true });
    const table = await Remote.join(host);
    const seen = table.version;
    await table.request({ type: "set-player", seat: 0, bot: "easy" });
    await table.request({ type: "set-player", seat: 0, bot: null });
    expect(await table.act(0, endTurn, seen)).toEqual(STALE);
    expect(await table.request({ type: "set-player", seat: 0, bot: "easy" }, seen)).toEqual(STALE);
  });

  test("dice for a bot that has rolled, when the next one waits for its own", async () => {
    const players = [{}, { bot: "easy" as const }, ...WITH_BOT.players.slice(2)];
    const table = await Remote.join(
      hostOf(arranged({ players, dice: "manual" }, { active: 1, phase: "roll" }), { muteBotOffers: true }),
    );
    await table.until(() => table.bots?.dice?.seat === 1);
    const seen = table.version;
    await table.request({ type: "roll-for-bot", dice: [1, 1] });
    await table.until(() => table.bots?.dice?.seat === 2);
    expect(await table.request({ type: "roll-for-bot", dice: [1, 1] }, seen)).toEqual(STALE);
  });

  test("a move for a version that is yet to come", async () => {
    const { ann } = await trading();
    expect(await ann.act(0, endTurn, ann.version + 1)).toEqual(STALE);
  });
});

test("no version comes twice, though steps do", async () => {
  const { ann } = await trading();
  await ann.act(0, buyOre);
  await ann.request({ type: "undo", seat: 0 });
  await ann.act(0, endTurn);
  const updates = ann.heard.flatMap((message) => ("update" in message ? message.update : []));
  expect(updates.map(({ view }) => view.step)).toEqual([0, 1, 0, 1]);
  expect(updates.map(({ version }) => version)).toEqual([1, 2, 3, 4]);
});

describe("a message sent twice", () => {
  test("acts once, and gets the same reply", async () => {
    const { host, ann } = await trading();
    const message = { type: "act", id: 0, version: ann.version, seat: 0, actions: [buyOre] };
    await ann.exchange(message);
    const after = saveOf(host);
    expect(await ann.exchange(message)).toMatchObject([{ type: "reply", id: 0, reply: DONE }]);
    expect(saveOf(host)).toBe(after);
  });

  test("is one hint, even while that is being worked out, and even long after", async () => {
    const { host, ann } = await trading();
    let hints = 0;
    host.onHelp(() => hints++);
    await ann.showHands(0);
    const message = { type: "hint", id: 1, version: ann.version, seat: 0 };
    ann.send(message);
    expect(await ann.exchange(message)).toMatchObject([{ id: 1, reply: { type: "hint" } }]);
    for (let id = 2; id < 100; id++) ann.send({ type: "show-hands", id, version: 1, seats: [0] });
    expect((await ann.exchange(message)).at(-1)).toMatchObject({ id: 1, reply: STALE });
    expect(hints).toBe(1);
  });
});
