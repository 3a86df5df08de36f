import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { describe, test } from "node:test";
import { WebSocket } from "ws";
import { attachRelay, LIMITS } from "../../package/relay.js";
import { assertPasses, assertRelays, closing, connect, openRoom, randomId } from "../support/mqtt.mjs";

/** MQTT 3.1.1's CONNECT, for a clean session with no name. */
const CONNECT = Buffer.from([0x10, 12, 0, 4, ...Buffer.from("MQTT"), 4, 2, 0, 0, 0, 0]);

async function startRelay(t, limits) {
  const server = createServer();
  attachRelay(server, limits);
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return `ws://127.0.0.1:${server.address().port}/mqtt`;
}

async function openSocket(t, url, options) {
  const socket = new WebSocket(url, "mqtt", options);
  t.after(() => socket.terminate());
  await once(socket, "open");
  return socket;
}

function collect(client) {
  const payloads = [];
  client.on("message", (_, payload) => payloads.push(payload));
  return payloads;
}

describe("the built-in relay", { timeout: 120_000 }, () => {
  test("passes empty and large messages, to their own topic alone", async (t) => {
    const url = await startRelay(t);
    const [{ host, guest, toHost, toGuest }, other] = [await openRoom(t, url), await openRoom(t, url)];
    const overheard = collect(other.host);
    await assertPasses(host, host, toHost, Buffer.alloc(0));
    await assertPasses(guest, host, toHost, randomBytes(LIMITS.packetBytes - 100));
    await assertPasses(host, guest, toGuest, randomBytes(LIMITS.packetBytes - 100));
    await assertPasses(other.guest, other.host, other.toHost);
    assert.equal(overheard.length, 1);
  });

  test("passes a second of the fastest game for 16 guests, in order", async (t) => {
    const { host, guest, toGuest } = await openRoom(t, await startRelay(t));
    const count = 16 * 50 * 3;
    const received = collect(guest);
    for (let n = 0; n < count; n++) host.publish(toGuest, String(n).padEnd(2000));
    await new Promise((resolve) => guest.on("message", () => received.length === count && resolve()));
    assert.deepEqual(received.map(Number), [...Array(count).keys()]);
  });

  test("gives a client one of our topics, and no wildcard", async (t) => {
    const url = await startRelay(t);
    const { room, guest, toHost } = await openRoom(t, url);
    const client = await connect(t, url);
    const foreign = [
      "#",
      "$SYS/#",
      "hexshore/+/host",
      `${room}/#`,
      `${room}/+`,
      `${toHost}/x`,
      `${toHost}\n`,
      "lamp",
    ];
    for (const topic of foreign) await assert.rejects(client.subscribeAsync(topic), /Subscribe error/, topic);
    await assert.rejects(guest.subscribeAsync(toHost), /Subscribe error/);
  });

  test("hangs up on a foreign topic, and on a message that it would have to keep", async (t) => {
    const url = await startRelay(t);
    const { room, host, guest, toHost } = await openRoom(t, url);
    const received = collect(host);
    const refused = [
      ["lamp"],
      [`${room}/short`],
      [toHost, { retain: true }],
      [toHost, { qos: 1 }],
      [toHost, { qos: 2 }],
    ];
    for (const [topic, options] of refused)
      await closing((await connect(t, url)).publish(topic, "x", options));
    await assertPasses(guest, host, toHost);
    assert.equal(received.length, 1);
  });

  test("refuses a stored session and a will", async (t) => {
    const url = await startRelay(t);
    await assert.rejects(connect(t, url, { clean: false, clientId: "kept" }));
    await assert.rejects(connect(t, url, { will: { topic: `hexshore/${randomId()}/host`, payload: "x" } }));
    await assertRelays(t, url);
  });

  test("takes its own site's pages, by whatever name, and no other's", async (t) => {
    const url = await startRelay(t);
    const { host, port } = new URL(url);
    await openSocket(t, url, { origin: `http://${host}` });
    await openSocket(t, url, {
      origin: `http://table.test:${port}`,
      headers: { host: `table.test:${port}` },
    });
    for (const origin of ["https://other.test", `http://other.test:${port}`, "http://127.0.0.1:1", "null"])
      await assert.rejects(openSocket(t, url, { origin }), /403/, origin);
    await assert.rejects(openSocket(t, `${url}x`), /404/);
  });

  for (const limit of ["connections", "connectionsPerAddress"]) {
    test(`limits ${limit}, and frees the place of one that never speaks`, async (t) => {
      const url = await startRelay(t, { [limit]: 2 });
      await openRoom(t, url);
      await assert.rejects(openSocket(t, url), /503/);

      const impatient = await startRelay(t, { [limit]: 1, millisecondsToConnect: 50 });
      await once(await openSocket(t, impatient), "close");
      await openSocket(t, impatient);
    });
  }

  test("hangs up on an oversize packet at its header, and on a malformed one", async (t) => {
    const url = await startRelay(t);
    const { host, guest, toGuest } = await openRoom(t, url);
    const received = collect(guest);
    await closing((await connect(t, url)).publish(toGuest, Buffer.alloc(LIMITS.packetBytes)));
    const hugeHeader = [0x30, 0xff, 0xff, 0xff, 0x7f].map((byte) => Buffer.from([byte]));
    for (const pieces of [hugeHeader, [Buffer.from([0xf0, 0])], [Buffer.from([0x30, 1, 9])]]) {
      const socket = await openSocket(t, url);
      socket.send(CONNECT);
      await once(socket, "message");
      for (const piece of pieces) socket.send(piece);
      await once(socket, "close");
    }
    await assertPasses(host, guest, toGuest);
    assert.equal(received.length, 1);
  });

  for (const [limits, topic, size] of [
    [{ packetsPerSecond: 10 }, "toGuest", 1],
    [{ bytesPerSecond: 10_000 }, "toGuest", 1000],
    [{ kilobytesToHostPerSecond: 10 }, "toHost", 1],
  ]) {
    test(`hangs up on a flood over ${Object.keys(limits)}, and the room goes on`, async (t) => {
      const url = await startRelay(t, limits);
      const room = await openRoom(t, url);
      const flooder = await connect(t, url);
      for (let n = 0; n < 1000; n++) flooder.publish(room[topic], Buffer.alloc(size));
      await closing(flooder);
      await assertRelays(t, url);
      assert.ok(room.host.connected && room.guest.connected);
    });
  }

  test("drops a reader that has stalled, and keeps nobody waiting for it", async (t) => {
    const url = await startRelay(t, { unreadBytes: 100_000, bytesPerSecond: 1e9 });
    const { room, host, guest, toGuest } = await openRoom(t, url);
    const socket = new WebSocket(url, "mqtt");
    const stalled = await connect(t, url, { createWebsocket: () => socket });
    const toStalled = `${room}/${randomId()}`;
    await stalled.subscribeAsync(toStalled);
    const received = collect(stalled);
    socket.pause();
    // More than the system's own buffers hold.
    for (let n = 0; n < 60; n++) {
      host.publish(toStalled, Buffer.alloc(500_000));
      await assertPasses(host, guest, toGuest);
    }
    socket.resume();
    await closing(stalled);
    assert.ok(received.length < 60);
  });
});
