/**
 * The traffic of 200 tables on one broker: `npx vitest run --config benches/vitest.config.ts`.
 * One whole game is played through the real room on fake timers. Then each table sends a minute of that game's packets,
 * from a place of its own and in real time, through MQTT.js. They are sealed, so the broker can tell no difference.
 */
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import mqtt from "mqtt";
import { expect, test, vi } from "vitest";
import { evening } from "../tests/unit/room/devices.ts";
import { seeded, useFakeTimers, wait } from "../tests/unit/room/network.ts";
import { NAMES } from "../tests/unit/room/openings.ts";
import { Game, suggest } from "../www/engine/index.ts";
import { newToken } from "../www/room/keys.ts";
import { senderOf } from "../www/room/sealing.ts";

const [TABLES, GUESTS, RUN_MS] = [200, 4, 60_000];

const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** A game night of New Shores, with a move every 2 to 6 seconds. The host is device 0. */
async function recordGame() {
  useFakeTimers();
  const [names, random] = [NAMES.slice(0, GUESTS), seeded(1)];
  const game = Game.create({ scenario: "new-shores", players: names.map((name) => ({ name })), seed: 1 });
  const { network, host, guests } = await evening(game, names);
  let moves = 0;
  for (
    let seat = host.session?.view.waitingFor[0];
    seat !== undefined;
    seat = host.session?.view.waitingFor[0]
  ) {
    const { action } = suggest(game.view(seat), { level: "normal", seed: ++moves });
    guests[seat]?.table?.ask({ type: "act", seat, actions: [action] });
    await wait(2000 + random.below(4000));
  }
  vi.useRealTimers();
  const [topics, keys] = [
    [host, ...guests].map(({ topic }) => topic),
    [host.invitation.hostKey, ...guests.map(({ key }) => key)],
  ];
  const packets = network.traffic.map(({ at, topic, bytes }) => ({
    at,
    bytes,
    from: keys.indexOf(senderOf(bytes) ?? ""),
    to: topics.indexOf(topic),
  }));
  const updates = network.traffic.flatMap(({ plain, bytes }) =>
    (plain as { message?: { type: string } }).message?.type === "update" ? bytes.length : [],
  );
  const length = packets.at(-1)?.at ?? 0;
  console.log("One game:", {
    moves,
    minutes: length / 60_000,
    packets: packets.length,
    megabytes: packets.reduce((sum, { bytes }) => sum + bytes.length, 0) / 1e6,
    updateBytes: {
      median: percentile(updates, 0.5),
      p95: percentile(updates, 0.95),
      most: percentile(updates, 1),
    },
  });
  return { packets, length };
}

test(`${TABLES} tables on one broker`, async () => {
  const { packets, length } = await recordGame();
  const broker = fork("benches/relay-process.mjs", { execArgv: [] });
  try {
    const [port] = await once(broker, "message");
    async function usage(): Promise<{ cpuMs: number; megabytes: number }> {
      broker.send("usage");
      return (await once(broker, "message"))[0];
    }
    const [empty, delays] = [await usage(), [] as number[]];

    async function device(topic: string) {
      const client = await mqtt.connectAsync(`ws://127.0.0.1:${port}/mqtt`, { reconnectPeriod: 0 });
      await client.subscribeAsync(topic);
      client.on("message", (_, packet) => delays.push(performance.now() - packet.readDoubleBE()));
      return { client, topic };
    }
    const tables = [];
    while (tables.length < TABLES) {
      const [room, names] = [newToken(), ["host", ...Array.from({ length: GUESTS }, newToken)]];
      tables.push(await Promise.all(names.map((name) => device(`hexshore/${room}/${name}`))));
    }

    const schedule = tables
      .flatMap((devices, table) => {
        const start = (table / TABLES) * (length - RUN_MS);
        return packets.flatMap((packet) =>
          packet.at >= start && packet.at < start + RUN_MS
            ? { ...packet, at: packet.at - start, devices }
            : [],
        );
      })
      .sort((a, b) => a.at - b.at);
    const [before, began] = [await usage(), performance.now()];
    for (const { at, bytes, from, to, devices } of schedule) {
      const early = at - (performance.now() - began);
      if (early > 1) await sleep(early);
      const stamped = Buffer.from(bytes);
      stamped.writeDoubleBE(performance.now());
      devices[from]?.client.publish(devices[to]?.topic ?? "", stamped);
    }
    const seconds = (performance.now() - began) / 1000;
    await vi.waitUntil(() => delays.length >= schedule.length, 10_000).catch(() => {});
    const after = await usage();
    console.log(`${TABLES} tables:`, {
      seconds,
      connections: tables.flat().length,
      packetsPerSecond: schedule.length / seconds,
      kilobytesPerSecond: schedule.reduce((sum, { bytes }) => sum + bytes.length, 0) / seconds / 1000,
      lost: schedule.length - delays.length,
      delayMs: { median: percentile(delays, 0.5), p95: percentile(delays, 0.95) },
      shareOfOneCore: (after.cpuMs - before.cpuMs) / seconds / 1000,
      megabytes: { empty: empty.megabytes, connected: before.megabytes, after: after.megabytes },
    });
    for (const { client } of tables.flat()) client.end(true);
    expect(delays.length).toBe(schedule.length);
  } finally {
    broker.kill();
  }
});
