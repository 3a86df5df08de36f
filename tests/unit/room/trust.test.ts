/** What a guest, the relay and a holder of the link can learn and do. */
import { strFromU8 } from "fflate";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type Action, branch, Game, type PositionPlayer } from "../../../www/engine/index.ts";
import { newToken, publicKeyOf } from "../../../www/room/keys.ts";
import { MOST_GUESTS, VERSION } from "../../../www/room/messages.ts";
import { Seal } from "../../../www/room/sealing.ts";
import { toBytes } from "../../../www/storage/base64.ts";
import { DONE, FORBIDDEN, MALFORMED } from "../host/support.ts";
import { evening, GuestDevice, secretKeyOf, type Table, until } from "./devices.ts";
import { type Packet, seeded, useFakeTimers, wait } from "./network.ts";
import { NAMES } from "./openings.ts";

beforeEach(() => void useFakeTimers());
afterEach(() => void vi.useRealTimers());

const [ANN, BEN, CHLOE] = NAMES as [string, string, string];
const TRADE: Action = { type: "trade-bank", give: "lumber", get: "ore" };

function gameOf(hands: PositionPlayer[] = [{ hand: { lumber: 12 } }, { hand: { ore: 2 } }, {}]): Game {
  const players = hands.map((hand, seat) => ({ ...hand, settlements: seat === 2 ? ["c3:N"] : [] }));
  return Game.arrange(
    { scenario: "base", players: [ANN, BEN, CHLOE].map((name) => ({ name })), seed: 1 },
    { players },
  );
}

/** Annabelle, who is on turn, and Benedict are guests. Chloe-Mae plays at the host's device. */
async function gathering(game = gameOf(), clock = 0) {
  const { guests, ...rest } = await evening(game, [ANN, BEN], clock);
  const [ann, ben] = guests as [GuestDevice, GuestDevice];
  const { host, network } = rest;
  const sealFor = (name: string) => {
    const secretKey = secretKeyOf(name);
    return new Seal({ secretKey, publicKey: publicKeyOf(secretKey) }, host.invitation.hostKey);
  };
  const plainTo = (topic: string, from = 0) =>
    network.traffic
      .slice(from)
      .flatMap((packet) => (packet.topic === topic ? [packet.plain as Record<string, unknown>] : []));
  const lineOf = (guest: GuestDevice) => plainTo(guest.topic).findLast(({ type }) => type === "pulse")?.line;
  return { ...rest, ann, ben, sealFor, plainTo, lineOf, step: () => host.session?.view.step };
}

async function ask(table: Table | undefined, request: Parameters<Table["ask"]>[0]) {
  let answer: unknown;
  table?.ask(request, (reply) => {
    answer = reply;
  });
  await until(() => answer, 10);
  return answer;
}

const act = (table: Table | undefined, seat: number, action: Action) =>
  ask(table, { type: "act", seat, actions: [action] });

/** All that Benedict is sent while the others play a Knight, steal, buy a card and haggle. */
async function sentToBen(hands: PositionPlayer[]) {
  // With other dice to come, and another order of the deck.
  const { host, ann, ben, plainTo } = await gathering(branch(gameOf(hands), 0));
  ben.visit?.fetchMap();
  const moves: Action[] = [
    { type: "play-knight" },
    { type: "move-robber", to: "b3" },
    { type: "steal", from: 2 },
    { type: "buy-card" },
    { type: "offer", give: { brick: 1 }, get: { ore: 1 } },
  ];
  for (const action of moves) {
    if (action.type !== "steal" || host.session?.view.phase === "steal")
      expect(await act(ann.table, 0, action)).toEqual(DONE);
  }
  expect(await act(host.table, 2, { type: "decline", offer: 1 })).toEqual(DONE);
  await ask(ben.table, { type: "check", seat: 1, intent: { type: "trade" } });
  await ask(ben.table, { type: "show-hands", seats: [0, 2] });
  ben.stop();
  ben.start();
  await wait(3000);
  expect(host.session?.record.guests).toEqual([0, 1]);
  expect(ben.table?.game?.log.map(({ type }) => type)).toEqual(
    expect.arrayContaining(["stole", "card-bought"]),
  );
  vi.clearAllTimers();
  return plainTo(ben.topic);
}

test("twin games that differ only in others' secrets send a guest the same plain messages", async () => {
  const price = { wool: 1, grain: 1, ore: 1, brick: 1 };
  const twin = (own: PositionPlayer, mine: string, theirs: string, card: string): PositionPlayer[] => [
    { hand: { ...price, lumber: 0, [mine]: 3 + (mine in price ? 1 : 0) }, cards: { knight: 1, [card]: 1 } },
    own,
    { hand: { [theirs]: 3 }, cards: { [card === "monopoly" ? "victory-point" : "monopoly"]: 1 } },
  ];
  const own = { hand: { ore: 2 }, cards: { knight: 1 } };
  const first = await sentToBen(twin(own, "lumber", "wool", "monopoly"));
  expect(await sentToBen(twin(own, "wool", "lumber", "victory-point"))).toEqual(first);
  // A secret of his own does show.
  expect(
    await sentToBen(twin({ ...own, cards: { "year-of-plenty": 1 } }, "lumber", "wool", "monopoly")),
  ).not.toEqual(first);
});

test("the relay's traffic holds no name, card or secret, and opens for no other key", async () => {
  const { network, host, ann, ben, sealFor } = await gathering();
  await act(ann.table, 0, TRADE);
  const words = [ANN, BEN, CHLOE, "lumber", "trade-bank", host.invitation.secret];
  const found = (text: string) => words.filter((word) => text.includes(word));
  expect(found(JSON.stringify(network.traffic.map(({ plain }) => plain)))).toEqual(words);
  expect(found(network.traffic.map(({ topic, bytes }) => topic + strFromU8(bytes, true)).join())).toEqual([]);

  const toAnn = network.traffic.filter(({ topic }) => topic === ann.topic);
  const opened = (seal: Seal) => toAnn.filter(({ bytes }) => seal.open(bytes, 1e6)).length;
  expect([ANN, ben.name, "A stranger"].map((name) => opened(sealFor(name)))).toEqual([toAnn.length, 0, 0]);
});

test("whoever has only the link watches, and can neither see a hand nor act, even under a guest's key", async () => {
  const { network, host, ann, sealFor, lineOf, step } = await gathering();
  const stranger = new GuestDevice(network, host.invitation, "A stranger");
  await until(() => stranger.table?.game);
  expect(await act(stranger.table, 0, TRADE)).toEqual(FORBIDDEN);
  expect(await ask(stranger.table, { type: "show-hands", seats: [0] })).toEqual(FORBIDDEN);
  expect(await ask(stranger.table, { type: "set-player", seat: 0, bot: "easy" })).toEqual(FORBIDDEN);
  stranger.visit?.wish({ type: "sit", seat: 0 });
  await wait(3000);
  expect([stranger.visit?.room?.seat, stranger.table?.game?.hands]).toEqual([null, {}]);

  const request = { type: "act", id: 50, version: 1, seat: 0, actions: [TRADE] };
  const move = {
    type: "to-host",
    line: lineOf(ann),
    epoch: ann.visit?.room?.game?.epoch,
    table: 1,
    message: request,
  };
  const forged = sealFor(stranger.name).close(move);
  forged.set(toBytes(ann.key));
  network.publish(host.topic, forged);
  await wait(500);
  expect(step()).toBe(0);
  // The message itself was good.
  network.publish(host.topic, sealFor(ANN).close(move));
  await wait(500);
  expect(step()).toBe(1);
});

test("without the link's secret, a hello gets no answer", async () => {
  const { network, host } = await gathering();
  const stranger = new GuestDevice(network, { ...host.invitation, secret: newToken() }, "A stranger");
  await wait(8000);
  expect([stranger.visit?.status, network.traffic.filter(({ topic }) => topic === stranger.topic)]).toEqual([
    "no-host",
    [],
  ]);
});

test("a replayed packet does nothing, before a restart or after, whichever way it is sent", async () => {
  const { network, host, ann, ben, step } = await gathering();
  await act(ann.table, 0, TRADE);
  const heard = [...network.traffic];
  const replay = async () => {
    for (const packet of heard) {
      network.deliver(packet);
      // Back to its sender, under the other's name.
      const [topic, key] =
        packet.topic === host.topic ? [ann.topic, host.invitation.hostKey] : [host.topic, ann.key];
      network.deliver({ topic, bytes: Uint8Array.from([...toBytes(key), ...packet.bytes.subarray(32)]) });
    }
    await wait(100);
  };
  const sent = network.traffic.length;
  await replay();
  expect(network.traffic.length).toBe(sent);

  // It neither brings back a guest who is away, nor uses up the allowance of one who is here.
  ben.stop();
  for (let times = 0; times < 80; times++) await replay();
  expect(host.room?.viewFor(null).seats.map(({ away }) => away)).toEqual([false, true, false]);

  host.stop("crash");
  host.start();
  ann.stop();
  ann.start();
  await wait(3000);
  await replay();
  expect([step(), ann.visit?.status, host.room?.viewFor(null).seats[1]?.away]).toEqual([1, "present", true]);
  expect(await act(ann.table, 0, TRADE)).toEqual(DONE);
});

test("noise, oversize packets and a flood of strangers disturb no game", async () => {
  const { network, host, ann, step } = await gathering();
  const random = seeded(2);
  const noise = (length: number) => Uint8Array.from({ length }, () => random.below(256));
  // Past the heartbeat.
  await wait(100);
  const sent = network.traffic.length;
  const opening = vi.spyOn(Seal.prototype, "open");
  const long = noise(600_000);
  for (const topic of [host.topic, ann.topic]) {
    for (const length of [0, 1, 72, 73, 300, 40_000, 600_000]) {
      network.deliver({ topic, bytes: long.subarray(0, length) });
      const key = toBytes(topic === host.topic ? ann.key : host.invitation.hostKey);
      network.deliver({ topic, bytes: Buffer.concat([key, long.subarray(0, length)]) });
    }
  }
  for (let count = 0; count < 2000; count++)
    network.deliver({ topic: host.topic, bytes: long.subarray(count, count + 300) });
  await wait(50);
  expect(network.traffic.length).toBe(sent);
  // Few strangers cost the work of a key.
  expect(opening.mock.calls.length).toBeLessThan(60);
  opening.mockRestore();
  expect([await act(ann.table, 0, TRADE), step()]).toEqual([DONE, 1]);
});

test("a guest who floods is held to an allowance, and the others play on", async () => {
  const { network, host, ann, ben, sealFor, lineOf, plainTo } = await gathering();
  const [seal, from] = [sealFor(BEN), network.traffic.length];
  const sync = {
    type: "to-host",
    line: lineOf(ben),
    epoch: ben.visit?.room?.game?.epoch,
    table: 1,
    message: { type: "sync" },
  };
  for (let count = 0; count < 1000; count++) network.publish(host.topic, seal.close(sync));
  expect(await act(ann.table, 0, TRADE)).toEqual(DONE);
  expect(plainTo(ben.topic, from).length).toBeOneOf(Array.from({ length: 15 }, (_, more) => 45 + more));
  expect(await until(() => ben.table?.game?.view.step === 1, 5)).toBe(true);
});

test("a malformed request is refused, and a deflate bomb is not unpacked", async () => {
  const { network, host, ann, sealFor, lineOf, step } = await gathering();
  expect(await ask(ann.table, { type: "act", seat: 0, actions: "all" as never })).toEqual(MALFORMED);
  const request = { type: "act", id: 50, version: 1, seat: 0, actions: [TRADE] };
  const move = {
    type: "to-host",
    line: lineOf(ann),
    epoch: ann.visit?.room?.game?.epoch,
    table: 1,
    message: request,
  };
  const bomb = sealFor(ANN).close({ ...move, padding: " ".repeat(8e6) });
  expect(bomb.length).toBeLessThan(32 * 1024);
  for (const packet of [
    bomb,
    ...[[], { type: "beat" }, { type: "hello", version: "1" }].map((each) => sealFor(ANN).close(each)),
  ])
    network.publish(host.topic, packet);
  await wait(500);
  expect([step(), await act(ann.table, 0, TRADE)]).toEqual([0, DONE]);
});

test("a guest of another version is told so, and is told who must update", async () => {
  const { network, host, ann, sealFor, plainTo } = await gathering();
  const hello = {
    type: "hello",
    version: VERSION + 1,
    secret: host.invitation.secret,
    challenge: newToken(),
    novelty: 1,
  };
  network.publish(host.topic, sealFor(ANN).close(hello));
  await wait(100);
  expect(plainTo(ann.topic).at(-1)).toEqual({
    type: "dismissed",
    to: hello.challenge,
    reason: "version",
    version: VERSION,
  });
  expect(await act(ann.table, 0, TRADE)).toEqual(DONE);

  host.stop("crash");
  const asHost = { secretKey: secretKeyOf("The host"), publicKey: host.invitation.hostKey };
  for (const [version, ending] of [
    [VERSION + 1, "host-is-newer"],
    [VERSION - 1, "host-is-older"],
  ]) {
    const guest = new GuestDevice(network, host.invitation, `Guest ${version}`);
    network.inspect = ({ plain }: Packet) => {
      const { name, challenge: to } = plain as Record<string, unknown>;
      if (name === guest.name)
        network.publish(
          guest.topic,
          new Seal(asHost, guest.key).close({ type: "dismissed", to, reason: "version", version }),
        );
    };
    await wait(1000);
    expect(guest.visit?.status).toBe(ending);
  }
});

test("a full room turns one more away", async () => {
  const { network, host } = await gathering();
  const late = Array.from(
    { length: MOST_GUESTS - 1 },
    (_, at) => new GuestDevice(network, host.invitation, `Guest ${at}`),
  );
  await wait(3000);
  expect(late.map(({ visit }) => visit?.status).filter((status) => status !== "present")).toEqual(["full"]);
});

test("moves that a crashed host had not stored are made again, once", async () => {
  const { host, ann, step } = await gathering();
  host.writeMs = 5000;
  for (let times = 0; times < 2; times++) expect(await act(ann.table, 0, TRADE)).toEqual(DONE);
  host.stop("crash");
  host.writeMs = 5;
  host.start();
  expect(step()).toBe(0);
  await wait(3000);
  host.stop("crash");
  host.start();
  await wait(3000);
  expect([step(), ann.table?.game?.hands[0]?.player.hand]).toMatchObject([2, { lumber: 4, ore: 2 }]);
});

test("the clock waits while the relay is down, and for guests to find a reopened room", async () => {
  const { network, host, ann, ben, step } = await gathering(gameOf(), 30);
  network.stop();
  await wait(60_000);
  for (const device of [ann, ben, host]) device.stop("reload");
  network.start();
  host.start();
  await wait(60_000);
  for (const guest of [ann, ben]) guest.start();
  await wait(25_000);
  expect([step(), ben.table?.game?.clocks[0]?.state]).toEqual([0, "running"]);
  // Someone who walks off is what it is for.
  ann.stop();
  await wait(8000);
  expect(step()).toBeGreaterThan(0);
});
