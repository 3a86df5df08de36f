// Real brokers on free loopback ports, set up by the files in examples/relays.
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import mqtt from "mqtt";
import { freePort, needProgram } from "./programs.mjs";

const EXAMPLES = "examples/relays";

/** @typedef {{ urls: string[], stop(): Promise<void> }} Broker */

/**
 * Runs servers in a copy of the examples' folder, and waits until each relay takes a client.
 * @returns {Promise<Broker>}
 */
async function start(ports, launch) {
  const folder = fs.mkdtempSync(join(tmpdir(), "hexshore-relay-"));
  fs.cpSync(EXAMPLES, folder, { recursive: true });
  // Started by root, Mosquitto reads its files as another user.
  fs.chmodSync(folder, 0o755);
  let log = "";
  const servers = launch(folder).map(([program, args, env]) => {
    const server = spawn(program, args, { cwd: folder, env, stdio: ["ignore", "ignore", "pipe"] });
    server.stderr.on("data", (text) => {
      log += text;
    });
    return server;
  });
  const ended = Promise.all(servers.map((server) => once(server, "close")));
  async function stop() {
    for (const server of servers) server.kill("SIGKILL");
    await ended;
    fs.rmSync(folder, { recursive: true });
  }

  const urls = ports.map((port) => `ws://127.0.0.1:${port}/mqtt`);
  const deadline = Date.now() + 120_000;
  for (const url of urls) {
    while (!(await takesClients(url))) {
      if (Date.now() > deadline || servers.some(({ exitCode }) => exitCode !== null)) {
        await stop();
        throw new Error(`The broker did not start:\n${log}`);
      }
      await sleep(200);
    }
  }
  return { urls, stop };
}

const takesClients = (url) =>
  mqtt.connectAsync(url, { reconnectPeriod: 0, connectTimeout: 5000 }, false).then(
    (client) => client.endAsync().then(() => true),
    () => false,
  );

export async function startMosquitto() {
  const program = needProgram("mosquitto", "mosquitto");
  const ports = await Promise.all([freePort(), freePort()]);
  return start([ports[0]], (folder) => {
    const file = join(folder, "mosquitto.conf");
    fs.writeFileSync(
      file,
      fs.readFileSync(file, "utf8").replace(/^listener \d+/gm, () => `listener ${ports.shift()}`),
    );
    return [[program, ["-c", "mosquitto.conf"]]];
  });
}

/** Three nodes, with an address for each. */
export async function startNats() {
  const program = needProgram("nats-server", "nats-server");
  const ports = await Promise.all(Array.from({ length: 6 }, freePort));
  const [relays, routes] = [ports.slice(0, 3), ports.slice(3)];
  const ROUTES = JSON.stringify(routes.map((port) => `nats://127.0.0.1:${port}`));
  const address = (port) => `"127.0.0.1:${port}"`;
  return start(relays, () =>
    ["one", "two", "three"].map((NAME, node) => [
      program,
      ["-c", "nats.conf"],
      { NAME, STORE: `store-${NAME}`, RELAY: address(relays[node]), ROUTE: address(routes[node]), ROUTES },
    ]),
  );
}
