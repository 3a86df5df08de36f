import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type Action, Game, type Seat } from "../../../www/engine/index.ts";
import type { Help } from "../../../www/host/host.ts";
import type { HostOptions } from "../../../www/host/settings.ts";
import { openVote } from "../../../www/mechanics/index.ts";
import { arranged, DONE, FORBIDDEN, holding, hostOf, Remote } from "./support.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => void vi.useRealTimers());

const wait = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

const OFFER: Action = { type: "offer", give: { lumber: 1 }, get: { ore: 1 } };
const ROAD: Action = { type: "build-road", at: "c3/NE" };
const builder = () =>
  arranged(
    {},
    { players: [{ settlements: ["c3:N"], hand: { lumber: 8, brick: 3 } }, { hand: { ore: 1 } }, {}] },
  );

/** A clock of one minute, and a table for each list of seats. */
async function timed(game: Game, tables: Seat[][] = [[0], [1], [2]], options: Partial<HostOptions> = {}) {
  const host = hostOf(game, { clock: 60 }, options);
  const help: Help[] = [];
  host.onHelp((given) => help.push(given));
  const remotes = await Promise.all(tables.map((seats) => Remote.join(host, holding(...seats))));
  const at = (seat: Seat) => remotes[tables.findIndex((seats) => seats.includes(seat))] as Remote;
  /** As a table that asks for the whole state is told them. */
  async function clocks() {
    const [state] = await at(0).exchange({ type: "sync" });
    const told = Object.entries(state?.type === "state" ? state.clocks : {});
    return Object.fromEntries(
      told.map(([seat, clock]) => [seat, `${clock?.state} ${(clock?.left ?? 0) / 1000}`]),
    );
  }
  const act = async (seat: Seat, action: Action) => expect(await at(seat).act(seat, action)).toEqual(DONE);
  return { host, help, remotes, at, clocks, act };
}

test("without a clock nobody is hurried, and no table hears of one", async () => {
  const host = hostOf(arranged());
  const table = await Remote.join(host);
  await wait(3600);
  expect(table.heard).toMatchObject([{ type: "state", clocks: {} }]);
});

test("when time runs out, a bot finishes the turn briskly, and the next person has all of theirs", async () => {
  const { host, help, clocks } = await timed(arranged({}, { phase: "roll" }));
  await wait(59.9);
  expect([host.view.step, help, await clocks()]).toEqual([0, [], { 0: "running 0.1" }]);
  await wait(0.1);
  expect([host.view.step, help]).toEqual([1, [{ type: "timed-out", seat: 0 }]]);
  expect(await clocks()).toEqual({ 0: "out 0" });
  for (let moves = 0; host.view.active === 0 && moves < 12; moves++) await wait(0.8);
  expect(await clocks()).toEqual({ 1: "running 60" });
  expect(host.view.players[0]?.bot).toBeNull();
});

test("tables are told when a deadline moves, and not as the seconds pass", async () => {
  const { at, act } = await timed(builder());
  const told = () => at(2).heard.flatMap((message) => (message.type === "clocks" ? [message.clocks] : []));
  const before = told().length;
  await wait(20);
  await act(0, { type: "trade-bank", give: "lumber", get: "ore" });
  await wait(20);
  await act(0, ROAD);
  expect(told().slice(before)).toEqual([{ 0: { state: "running", left: 60_000 } }]);
});

test("a move earns fresh time once, however often it is undone and made again", async () => {
  const { at, act, clocks } = await timed(builder());
  await wait(50);
  await act(0, ROAD);
  for (let times = 0; times < 3; times++) {
    await wait(15);
    expect(await at(0).request({ type: "undo", seat: 0 })).toEqual(DONE);
    await act(0, ROAD);
  }
  expect(await clocks()).toEqual({ 0: "running 15" });
});

test("waiting for answers is free, but offers cannot hold the game for ever", async () => {
  const { host, act, clocks } = await timed(arranged());
  await wait(10);
  await act(0, OFFER);
  await wait(20);
  expect(await clocks()).toEqual({ 0: "stopped 50", 1: "running 10", 2: "running 10" });
  let seconds = 30;
  for (; seconds < 300 && (await clocks())[0] !== "out 0" && host.view.active === 0; seconds += 10) {
    await act(0, OFFER);
    await act(0, { type: "withdraw", offer: host.view.offers[0]?.id ?? 0 });
    await wait(10);
  }
  expect(seconds).toBe(120);
});

test("an ignored offer is declined whatever the hand, and that is no help", async () => {
  const { host, help, act, clocks } = await timed(arranged());
  await act(0, { type: "offer", give: { lumber: 8 }, get: { ore: 1 } });
  await wait(30.1);
  expect(host.log.slice(-3).map(({ type }) => type)).toEqual([
    "offer-declined",
    "offer-declined",
    "offer-closed",
  ]);
  expect([help, (await clocks())[0]]).toEqual([[], expect.stringMatching(/^running 59.9/)]);
});

/** Seat 0 has rolled a 7, and the others must discard. */
function seven() {
  const game = arranged({}, { phase: "roll", players: [{}, { hand: { ore: 8 } }, { hand: { wool: 10 } }] });
  game.apply(0, { type: "roll" }, { dice: [3, 4] });
  return game;
}

test("discards are timed side by side, as a whole, and cost the roller nothing", async () => {
  const { act, clocks, help } = await timed(seven());
  await wait(40);
  await act(1, { type: "discard", resource: "ore" });
  expect(await clocks()).toEqual({ 1: "running 20", 2: "running 20" });
  await wait(21);
  expect(await clocks()).toEqual({ 0: expect.stringMatching(/^running 59\./) });
  expect(new Set(help.map(({ seat }) => seat))).toEqual(new Set([1, 2]));
});

test("people who share a device are timed one after another", async () => {
  const { at, clocks } = await timed(seven(), [[0, 1, 2]]);
  await wait(40);
  expect(await clocks()).toEqual({ 1: "running 20", 2: "stopped 60" });
  await at(1).act(1, Array(4).fill({ type: "discard", resource: "ore" }));
  expect(await clocks()).toEqual({ 2: "running 60" });
});

test("it stops while the game is paused, and while no table is connected", async () => {
  const { host, remotes, clocks } = await timed(arranged());
  await wait(10);
  host.configure({ paused: true });
  await wait(600);
  expect(await clocks()).toEqual({ 0: "stopped 50" });
  host.configure({ paused: false });
  await wait(10);
  for (const remote of remotes) remote.close();
  await wait(600);
  const late = await Remote.join(host);
  expect(late.heard.at(-1)).toMatchObject({ clocks: { 0: { state: "running", left: 40_000 } } });
  host.close();
  expect(vi.getTimerCount()).toBe(0);
});

test("real dice are rolled for someone who is late", async () => {
  const { host } = await timed(arranged({ dice: "manual" }, { phase: "roll" }));
  await wait(60);
  expect(host.view.lastRoll).toEqual(Array(2).fill(expect.toBeOneOf([1, 2, 3, 4, 5, 6])));
});

test("only its owner takes a seat back, even while the bot thinks, and cannot stall by doing so", async () => {
  const think = async () => {
    await new Promise((resolve) => setTimeout(resolve, 500));
    return { action: ROAD, reason: { code: "expand" } } as const;
  };
  const { host, help, at, clocks } = await timed(builder(), undefined, { think });
  await wait(60.2);
  expect(await at(1).request({ type: "take-back", seat: 0 })).toEqual(FORBIDDEN);
  expect(await at(0).request({ type: "take-back", seat: 0 })).toEqual(DONE);
  await wait(59);
  expect([host.view.step, help, await clocks()]).toEqual([0, [], { 0: "running 1" }]);
  await wait(1.2);
  await at(0).request({ type: "take-back", seat: 0 });
  await wait(1);
  expect(host.view.step).toBe(1);
  // Any move of one's own does as well.
  await at(0).act(0, { type: "trade-bank", give: "lumber", get: "ore" });
  expect(await clocks()).toEqual({ 0: "running 60" });
});

test("a vote on the map ends by keeping it", async () => {
  const game = Game.create({ scenario: "new-world", players: [{}, { bot: "easy" }, {}], first: 1, seed: 1 });
  const { host, help, clocks } = await timed(game, [[0, 2]], { isVoteOpen: (view) => !!openVote(view) });
  await wait(59);
  expect([host.view.step, await clocks()]).toEqual([0, { 0: "running 1", 2: "running 1" }]);
  await wait(2);
  expect([host.view.step, help]).toEqual([1, []]);
});

test.each(["new-world", "fog-islands"] as const)(
  "%s plays to its end with everyone gone, and no move tells of a hand",
  async (scenario) => {
    const { host, remotes } = await timed(Game.create({ scenario, players: 3, seed: 2, target: 5 }));
    for (let minutes = 0; minutes < 2000 && !host.view.ending; minutes++) await wait(60);
    expect(host.view.ending).toBe("target");
    expect(host.log.filter(({ type }) => type.startsWith("offer"))).toEqual([]);
    for (const { hands, bots } of remotes) expect([hands, bots?.quotes]).toEqual([{}, {}]);
    expect(vi.getTimerCount()).toBe(0);
  },
);
