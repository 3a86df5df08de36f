/** The bots keep nobody waiting for longer than it takes to follow them. */
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { type Action, Game, type Options, type TableView } from "../../../www/engine/index.ts";
import type { HostSettings } from "../../../www/host/settings.ts";
import { openVote } from "../../../www/mechanics/index.ts";
import { DONE, holding, hostOf, Remote, saveOf } from "./support.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers());

const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);

const BOT = { bot: "easy" } as const;
const rollAndPass = ({ phase }: TableView): Action => ({ type: phase === "roll" ? "roll" : "end-turn" });

describe("three bots that only roll", () => {
  async function round() {
    const game = Game.arrange(
      { scenario: "base", players: [{}, BOT, BOT, BOT], seed: 1 },
      { players: [{}, {}, {}, {}] },
    );
    const chance = ({ type }: Action) => (type === "roll" ? { dice: [1, 2] } : undefined);
    const host = hostOf(game, { pace: "normal" }, { botAction: rollAndPass, chance });
    const table = await Remote.join(host);
    await table.act(0, { type: "end-turn" });
    return { host, table };
  }

  test("leave each roll on the table for most of a second, and are done in four", async () => {
    const { host } = await round();
    await wait(1000);
    expect(host.view).toMatchObject({ active: 1, phase: "main" });
    await wait(3000);
    expect(host.view).toMatchObject({ active: 0, phase: "roll" });
  });

  test("are hurried until the person's turn, and no further", async () => {
    const { host, table } = await round();
    expect(await table.request({ type: "hurry" })).toEqual(DONE);
    await wait(400);
    expect(host.view.active).toBe(0);
    for (const type of ["roll", "end-turn"] as const) await table.act(0, { type });
    await wait(1000);
    expect(host.view.active).toBe(1);
  });
});

describe("a bot's offer", () => {
  const OFFER: Action = { type: "offer", give: { wool: 1 }, get: { ore: 1 }, to: [0] };

  async function offered(ore: number, settings: Partial<HostSettings>, third: object = BOT, tables = 1) {
    const game = Game.arrange({ scenario: "base", players: [{}, BOT, third], seed: 1 } as Options, {
      active: 1,
      players: [{ hand: { ore } }, { hand: { wool: 1 } }, {}],
    });
    const host = hostOf(game, { pace: "normal", ...settings }, { botAction: () => OFFER });
    const table = await Remote.join(host);
    if (tables > 1) await Remote.join(host, holding());
    while (host.view.step === 0) await vi.advanceTimersToNextTimerAsync();
    return { host, table };
  }

  test("that a person alone cannot pay is declined, and the game cannot tell that from their own no", async () => {
    const forThem = await offered(0, { alone: true });
    forThem.host.configure({ paused: true });
    const byThem = await offered(0, {});
    expect(byThem.host.view.offers).toHaveLength(1);
    await byThem.table.act(0, { type: "decline", offer: byThem.host.view.offers[0]?.id ?? 0 });
    expect(forThem.host.view.offers).toEqual([]);
    expect(saveOf(forThem.host)).toBe(saveOf(byThem.host));
  });

  test("that an open hand cannot pay is declined among several people too", async () => {
    expect((await offered(0, { openHands: true }, {})).host.view.offers).toEqual([]);
  });

  test.each([
    ["who can pay", () => offered(1, { alone: true })],
    ["with a second person", () => offered(0, { alone: true }, {})],
    ["beside someone who has handed their seat to a bot", () => offered(0, { alone: false })],
    ["whom another table watches", () => offered(0, { alone: true }, BOT, 2)],
  ])("waits for a person %s", async (_, setUp) => {
    const { host } = await setUp();
    await wait(60_000);
    expect(host.view.offers).toMatchObject([{ declined: [] }]);
  });
});

test("a map that is dealt after another was kept must be accepted too", async () => {
  const game = Game.create({ scenario: "new-world", players: [{}, BOT, BOT], first: 1, seed: 1 });
  const host = hostOf(game, { pace: "normal" }, { isVoteOpen: (view) => !!openVote(view), botPauseMs: 500 });
  const table = await Remote.join(host);
  await table.request({ type: "release-bots" });
  await table.act(0, { type: "redeal" });
  await wait(60_000);
  expect([host.log.at(-1)?.type, table.bots?.held]).toEqual(["redealt", true]);
});
