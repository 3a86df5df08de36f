import { describe, expect, test } from "vitest";
import { type Action, Game, type Options, type Resource } from "../../../www/engine/index.ts";
import type { Help } from "../../../www/host/host.ts";
import { rights } from "../../../www/protocol/grant.ts";
import {
  arranged,
  DONE,
  FORBIDDEN,
  HAND,
  holding,
  hostOf,
  MALFORMED,
  Remote,
  saveOf,
  WITH_BOT,
} from "./support.ts";

const buy = (...wanted: Resource[]) =>
  wanted.map((get): Action => ({ type: "trade-bank", give: "lumber", get }));
const endTurn: Action = { type: "end-turn" };

describe("a batch", () => {
  test("that cannot be paid for in full takes nothing", async () => {
    const host = hostOf(arranged());
    const table = await Remote.join(host);
    const before = saveOf(host);
    const reply = await table.act(0, buy("ore", "ore", "grain"));
    expect(reply).toMatchObject({ type: "refused", refusal: { code: "cannot-afford" } });
    expect(saveOf(host)).toBe(before);
  });

  test("is taken back by one undo, and the log with it", async () => {
    const host = hostOf(arranged());
    const table = await Remote.join(host);
    await table.showHands(0);
    const [save, log] = [saveOf(host), table.log];
    await table.act(0, buy("ore", "grain"));
    expect(table.hands[0]?.player.hand).toMatchObject({ lumber: 0, ore: 1, grain: 1 });
    expect(table.update.undoSeat).toBe(0);

    await table.request({ type: "undo", seat: 0 });
    expect([saveOf(host), table.log, table.update.undoSeat]).toEqual([save, log, null]);
    expect(table.hands[0]?.player.hand).toMatchObject(HAND);
  });
});

test("a table's dice count only in a game with real dice", async () => {
  const rolled = async (dice: Options["dice"], faces: number[]) => {
    const table = await Remote.join(hostOf(arranged({ dice }, { phase: "roll" })));
    await table.request({ type: "act", seat: 0, actions: [{ type: "roll" }], dice: faces });
    return table.view.lastRoll;
  };
  expect(await rolled("manual", [6, 5])).toEqual([6, 5]);
  expect(await rolled("manual", [7, 0])).toBeNull();
  expect(await rolled("random", [6, 5])).toEqual(await rolled("random", [1, 2]));
});

describe("a grant", () => {
  test("is told to its connection", async () => {
    const grant = { seats: [1], rights: ["hint" as const] };
    const table = await Remote.join(hostOf(arranged()), grant);
    expect(table.heard).toMatchObject([{ type: "state", serial: 1, grant }]);
  });

  test("lets a table act only for the people's seats that it holds", async () => {
    const host = hostOf(arranged(WITH_BOT, { active: 2 }), { paused: true });
    const [own, other] = [await Remote.join(host), await Remote.join(host, holding(1))];
    expect(await own.act(2, endTurn)).toEqual(FORBIDDEN);
    expect(await other.request({ type: "set-player", seat: 2, bot: null })).toEqual(FORBIDDEN);

    await own.request({ type: "set-player", seat: 2, bot: null });
    expect(await other.act(2, endTurn)).toEqual(FORBIDDEN);
    expect(await own.act(2, endTurn)).toEqual(DONE);
  });

  const needs = {
    undo: { type: "undo", seat: 0 },
    hint: { type: "hint", seat: 0 },
    "set-player": { type: "set-player", seat: 0, bot: "easy" },
    "release-bots": { type: "release-bots" },
    hurry: { type: "hurry" },
  } as const;

  test.each(Object.values(needs))("must have the right to $type", async (request) => {
    const host = hostOf(arranged(), { paused: true });
    const others = rights.filter((right) => right !== request.type);
    const without = await Remote.join(host, { seats: [0, 1, 2], rights: others });
    const entitled = await Remote.join(host, { seats: [0], rights: [request.type] });
    await Promise.all([without.showHands(0), entitled.showHands(0)]);
    await without.act(0, buy("ore"));
    const before = saveOf(host);
    expect(await without.request(request)).toEqual(FORBIDDEN);
    expect(saveOf(host)).toBe(before);
    expect((await entitled.request(request)).type).toMatch(/done|hint/);
  });

  test("must have the right to roll for a bot", async () => {
    const host = hostOf(arranged({ ...WITH_BOT, dice: "manual" }, { active: 2, phase: "roll" }));
    const [guest, owner] = [await Remote.join(host, { seats: [0, 1], rights: [] }), await Remote.join(host)];
    await guest.until(() => Boolean(guest.bots?.dice));
    expect(await guest.request({ type: "roll-for-bot", dice: [6, 6] })).toEqual(FORBIDDEN);
    expect(await owner.request({ type: "roll-for-bot", dice: [1, 2] })).toEqual(DONE);
    expect(host.view.lastRoll).toEqual([1, 2]);
    host.close();
  });

  test("without the right to release the bots leaves them waiting", async () => {
    const host = hostOf(arranged(WITH_BOT, { active: 2 }), { paused: true }, { isVoteOpen: () => true });
    const [guest, owner] = [await Remote.join(host, { seats: [0], rights: [] }), await Remote.join(host)];
    await guest.request({ type: "release-bots" });
    expect(guest.bots?.held).toBe(true);
    await owner.request({ type: "release-bots" });
    expect(guest.bots?.held).toBe(false);
  });

  test("decides who is offered Undo", async () => {
    const host = hostOf(arranged());
    const grants = [holding(0), holding(1), { seats: [0], rights: [] }];
    const tables = await Promise.all(grants.map((grant) => Remote.join(host, grant)));
    await tables[0]?.act(0, buy("ore"));
    expect(tables.map(({ update }) => update.undoSeat)).toEqual([0, null, null]);
  });
});

describe("a malformed message", () => {
  const stamp = { id: 7, version: 1 };
  const act = { ...stamp, type: "act", seat: 0 };

  test.each([
    ["null for the hands", { ...stamp, type: "show-hands", seats: null }, 7],
    ["null for a seat", { ...stamp, type: "show-hands", seats: [null] }, 7],
    ["too many seats", { ...stamp, type: "show-hands", seats: Array(7).fill(0) }, 7],
    ["an unknown type", { ...stamp, type: "save" }, 7],
    ["an unknown field", { ...act, actions: [endTurn], chance: { dice: [6, 6] } }, 7],
    ["an unknown level", { ...stamp, type: "set-player", seat: 0, bot: "oracle" }, 7],
    ["no actions", { ...act, actions: [] }, 7],
    ["too many actions", { ...act, actions: buy(...Array(129).fill("ore")) }, 7],
    ["a long word", { ...act, actions: [{ type: "build-road", at: "a".repeat(33) }] }, 7],
    ["a deep action", { ...act, actions: [{ type: "offer", give: { ore: { ore: 1 } } }] }, 7],
    ["too many dice", { ...act, actions: [{ type: "roll" }], dice: Array(9).fill(1) }, 7],
    ["no number", { ...act, id: "7", actions: [endTurn] }, null],
    ["null", null, null],
    ["text", "end-turn", null],
  ])("is rejected, and the game goes on: %s", async (_, message, id) => {
    const host = hostOf(arranged());
    const table = await Remote.join(host);
    const before = saveOf(host);
    expect(await table.exchange(message)).toEqual([{ type: "reply", serial: 2, id, reply: MALFORMED }]);
    expect(saveOf(host)).toBe(before);
    expect(await table.act(0, endTurn)).toEqual(DONE);
  });

  test("is left to the engine if the fault is inside an action or in terms", async () => {
    const table = await Remote.join(hostOf(arranged(WITH_BOT)));
    const refusal = { type: "refused", refusal: { code: "bad-input" } };
    expect(await table.act(0, { type: "build-castle" } as unknown as Action)).toMatchObject(refusal);
    const question = { give: { silver: 1 } as object, get: {} };
    expect(await table.request({ type: "ask-terms", seat: 0, question })).toMatchObject(refusal);
  });
});

describe("the owner", () => {
  test("reads a move that was sent just before", async () => {
    const host = hostOf(arranged());
    const table = await Remote.join(host);
    void table.act(0, endTurn);
    expect(Game.load(saveOf(host)).view(null).active).toBe(1);
  });

  test("hears of help before it is given, and of none that is not", async () => {
    const host = hostOf(arranged(WITH_BOT));
    const heard: [Help, unknown][] = [];
    host.onHelp((help) => heard.push([help, host.view.players[2]?.bot]));
    const table = await Remote.join(host);
    await table.request({ type: "hint", seat: 0 });
    await table.showHands(0, 1);
    await table.request({ type: "hint", seat: 1 });
    await table.request({ type: "set-player", seat: 2, bot: "easy" });
    expect(heard).toEqual([]);

    await table.request({ type: "hint", seat: 0 });
    await table.request({ type: "set-player", seat: 2, bot: null });
    expect(heard).toEqual([
      [{ type: "hint", seat: 0 }, "easy"],
      [{ type: "takeover", seat: 2 }, "easy"],
    ]);
  });

  test("may close the game in the middle of a batch", async () => {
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
    void table.act(0, buy("ore", "grain"));
    await closed;
    expect(heard).toEqual(["bank-traded"]);
  });
});
