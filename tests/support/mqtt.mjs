// Plain MQTT clients, for trying a relay without a game.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import mqtt from "mqtt";

export const randomId = () => randomBytes(16).toString("base64url");

/** A client that lasts until the test ends. It fails if the relay hangs up on it. */
export async function connect(t, url, options = {}) {
  const client = await mqtt.connectAsync(url, { reconnectPeriod: 0, ...options }, false);
  t.after(() => client.end(true));
  // Being hung up on can also be a reset.
  return client.on("error", () => {});
}

export const closing = (client) => new Promise((resolve) => client.once("close", resolve));

export const nextMessage = (client) =>
  new Promise((resolve) => client.once("message", (_, payload) => resolve(payload)));

/** A new room's host and one guest, each listening to its topic. */
export async function openRoom(t, hostUrl, guestUrl = hostUrl) {
  const room = `hexshore/${randomId()}`;
  const [toHost, toGuest] = [`${room}/host`, `${room}/${randomId()}`];
  const [host, guest] = await Promise.all([connect(t, hostUrl), connect(t, guestUrl)]);
  await Promise.all([host.subscribeAsync(toHost), guest.subscribeAsync(toGuest)]);
  return { room, host, guest, toHost, toGuest };
}

/** Empty probes that are still on their way do not count, unless one is what is sent. */
export async function assertPasses(from, to, topic, payload = randomBytes(100)) {
  const arrival = new Promise((resolve) =>
    to.on("message", function hear(_, heard) {
      if (heard.length === 0 && payload.length > 0) return;
      to.off("message", hear);
      resolve(heard);
    }),
  );
  from.publish(topic, payload);
  assert.ok(payload.equals(await arrival));
}

/** A new room's messages pass both ways. */
export async function assertRelays(t, url) {
  const { host, guest, toHost, toGuest } = await openRoom(t, url);
  await assertPasses(guest, host, toHost);
  await assertPasses(host, guest, toGuest);
}
