// The set-ups in examples/relays, tried with plain clients. Whole games go through them in tests/browser/devices.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { after, before, describe, test } from "node:test";
import { LIMITS } from "../../package/relay.js";
import { startMosquitto, startNats } from "../support/brokers.mjs";
import { assertPasses, connect, nextMessage, openRoom } from "../support/mqtt.mjs";

for (const [name, start] of Object.entries({ Mosquitto: startMosquitto, "A NATS cluster": startNats })) {
  describe(name, { timeout: 300_000 }, () => {
    let broker;
    before(async () => {
      broker = await start();
    });
    after(() => broker?.stop());

    /** In a cluster the two are on different nodes, which take a moment to learn of a subscription. */
    async function room(t) {
      const opened = await openRoom(t, ...broker.urls.slice(0, 2));
      const { host, guest, toHost, toGuest } = opened;
      const calling = setInterval(() => [guest.publish(toHost, ""), host.publish(toGuest, "")], 200);
      await Promise.all([host, guest].map(nextMessage));
      clearInterval(calling);
      return opened;
    }

    test("passes a probe, a move and the largest packet", async (t) => {
      const { host, guest, toHost, toGuest } = await room(t);
      await assertPasses(guest, guest, toGuest, Buffer.alloc(0));
      await assertPasses(guest, host, toHost);
      await assertPasses(host, guest, toGuest, randomBytes(LIMITS.packetBytes - 100));
    });

    if (start === startMosquitto) {
      test("drops a larger one", async (t) => {
        const { host, guest, toHost } = await room(t);
        guest.publish(toHost, Buffer.alloc(LIMITS.packetBytes + 2000));
        await assertPasses(guest, host, toHost);
      });
    }

    test("passes nothing on other topics", async (t) => {
      const { guest, toGuest } = await room(t);
      const heard = [];
      guest.on("message", (topic) => heard.push(topic));
      await guest.subscribeAsync("lamp").catch(() => {});
      const stranger = await connect(t, broker.urls.at(-1));
      stranger.publish("lamp", "on");
      await assertPasses(stranger, guest, toGuest);
      assert.ok(!heard.includes("lamp"));
    });
  });
}
