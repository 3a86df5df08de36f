// The built-in relay: an MQTT broker over WebSocket, on the page's own port. It passes sealed messages and keeps none.
import { STATUS_CODES } from "node:http";
import { Aedes } from "aedes";
import { WebSocketServer } from "ws";
import { Allowance, packetStream } from "./relay-stream.js";
import { networkUrls } from "./server.js";

/**
 * @typedef {import("node:http").IncomingMessage} Request
 * @typedef {import("node:http").Server} Server
 * @typedef {import("aedes").Client} Client
 */

/** Rates are for one connection and one second. Five seconds' worth may come at once. */
export const LIMITS = {
  connections: 512,
  connectionsPerAddress: 64,
  packetBytes: 512 * 1024,
  /** A host tells 16 guests of 50 moves a second, in a few packets each. */
  packetsPerSecond: 4000,
  bytesPerSecond: 8 * 1024 * 1024,
  /** Far lower, because whoever has the link knows the host's topic. A packet counts as at least one. */
  kilobytesToHostPerSecond: 200,
  /** A reader that falls this far behind is dropped. */
  unreadBytes: 4 * 1024 * 1024,
  millisecondsToConnect: 10_000,
};

const TOPIC = /^hexshore\/[\w-]{22}\/(host|[\w-]{22})$/;

/** @param {Request} request */
const isForRelay = ({ url }) => url?.split("?")[0] === "/mqtt";

/**
 * Browsers always name the page that opens a socket. Other programs could name any.
 * @param {Request} request
 */
function isFromOurPage({ headers: { origin, host } }) {
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host?.toLowerCase());
}

/** @param {Server} server */
function addressesOf(server) {
  const { address, port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return ["::", "0.0.0.0"].includes(address) ? networkUrls(port) : [];
}

/** @param {typeof LIMITS} limits */
function startBroker(limits) {
  /** @type {WeakMap<Client, string>} */
  const topics = new WeakMap();
  /** @type {WeakMap<Client, Allowance>} */
  const toHost = new WeakMap();
  return Aedes.createBroker({
    // No queue, which the rooms would share.
    concurrency: 0,
    connectTimeout: limits.millisecondsToConnect,
    preConnect(client, { clean, will }, done) {
      toHost.set(client, new Allowance(limits.kilobytesToHostPerSecond));
      done(clean && !will ? null : new Error("The relay keeps no session or will"), true);
    },
    authorizeSubscribe(client, subscription, done) {
      const { topic } = subscription;
      if (!TOPIC.test(topic) || (topics.get(client) ?? topic) !== topic) return done(null, null);
      topics.set(client, topic);
      done(null, subscription);
    },
    authorizePublish(client, { topic, qos, retain, payload }, done) {
      if (!client || !TOPIC.test(topic) || qos > 0 || retain) return done(new Error("Not a game's message"));
      const kilobytes = topic.endsWith("/host") ? Math.max(1, payload.length / 1024) : 0;
      done(toHost.get(client)?.spend(kilobytes) ? null : new Error("Too much for the host"));
    },
  });
}

/**
 * Serves the relay at /mqtt until `server` closes.
 * Returns the middleware for a plain GET there, by which a page learns of the relay and of its own network addresses.
 * @param {Server} server
 * @param {Partial<typeof LIMITS>} [changedLimits]
 * @returns {(request: Request, response: import("node:http").ServerResponse, next: () => void) => void}
 */
export function attachRelay(server, changedLimits) {
  const limits = { ...LIMITS, ...changedLimits };
  const webSockets = new WebSocketServer({ noServer: true, maxPayload: 2 * limits.packetBytes });
  /** Each open socket's address. @type {Map<import("node:net").Socket, string | undefined>} */
  const open = new Map();
  /** Started on demand, since its timers would keep alive a server that failed to listen. @type {Promise<Aedes>} */
  let starting;

  /** @param {Request} request */
  function refusal(request) {
    if (!isForRelay(request)) return 404;
    if (!isFromOurPage(request)) return 403;
    const alike = [...open.values()].filter((address) => address === request.socket.remoteAddress);
    return open.size >= limits.connections || alike.length >= limits.connectionsPerAddress ? 503 : undefined;
  }

  server.on("upgrade", async (request, _, head) => {
    // Vite has a socket of its own.
    if (!isForRelay(request) && server.listenerCount("upgrade") > 1) return;
    const { socket } = request;
    socket.on("error", () => socket.destroy());
    const status = refusal(request);
    if (status) {
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
        socket.destroy(),
      );
      return;
    }
    open.set(socket, socket.remoteAddress);
    socket.on("close", () => open.delete(socket));
    // Keep-alive frees the place of a phone that left without a word.
    socket.setNoDelay(true).setKeepAlive(true, 30_000);
    starting ??= startBroker(limits);
    const broker = await starting;
    webSockets.handleUpgrade(request, socket, head, (webSocket) =>
      broker.handle(packetStream(webSocket, limits)),
    );
  });
  server.on("close", async () => (await starting)?.close());

  return (request, response, next) => {
    if (!isForRelay(request)) return next();
    response.writeHead(200, { "content-type": "application/json", "cache-control": "no-store" });
    response.end(JSON.stringify({ relay: "hexshore", addresses: addressesOf(server) }));
  };
}
