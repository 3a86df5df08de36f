import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { networkUrls, portInUse, qrCode } from "../../package/server.js";
import { Failure } from "../../scripts/commands.mjs";
import { serveSite, serveSources } from "../../scripts/servers.mjs";
import { assertRelays } from "../support/mqtt.mjs";
import { startServer } from "../support/server.mjs";

const SERVE = [process.execPath, "package/serve.js"];
const attempt = (...args) => spawnSync(SERVE[0], [SERVE[1], ...args], { encoding: "utf8" });

test("it serves the site and nothing beside it, and says when its port is taken", async (t) => {
  const { url } = await startServer(t, [...SERVE, "--port", "0"], /--host/);
  const page = await fetch(url, { headers: { range: "bytes=9-2" } });
  assert.equal(await page.text(), readFileSync("dist/site/index.html", "utf8"));
  assert.equal((await fetch(`${url}..%2fhexshore.html`)).status, 404);

  const second = attempt("--port", new URL(url).port);
  assert.deepEqual([second.status, /is in use.*saved games/s.test(second.stderr)], [1, true]);
});

test("npm start and npm run dev do not move from a port that is taken", async (t) => {
  const { url } = await startServer(t, [...SERVE, "--port", "0"], /--host/);
  const port = Number(new URL(url).port);
  for (const serve of [serveSite, serveSources]) {
    const moved = serve({ port }).then((server) => server.close());
    await assert.rejects(moved, (error) => error instanceof Failure && error.message === portInUse(port));
  }
});

test("with --host it shows each network address with its QR code", async (t) => {
  const { url, output } = await startServer(t, [...SERVE, "--host", "--port", "0"], /█|no network/);
  const addresses = networkUrls(new URL(url).port);
  assert.equal((await fetch(url)).status, 200);
  assert.deepEqual((await (await fetch(`${url}mqtt`)).json()).addresses, addresses);
  assert.equal(output().includes("no network"), addresses.length === 0);
  for (const address of addresses) assert.ok(output().includes(`${address}\n${qrCode(address)}`));
});

test("a home network's address comes before those of containers and VPNs", () => {
  const at = (address, internal = false) => [{ address, family: "IPv4", internal }];
  const interfaces = {
    lo: at("127.0.0.1", true),
    docker0: at("172.17.0.1"),
    vboxnet0: at("192.168.56.1"),
    eth1: at("169.254.3.4"),
    eth0: at("10.0.0.7"),
    wlan0: at("192.168.1.20"),
  };
  const hosts = networkUrls(1, interfaces).map((url) => new URL(url).hostname);
  assert.deepEqual(hosts, ["192.168.1.20", "10.0.0.7", "169.254.3.4", "192.168.56.1", "172.17.0.1"]);
});

test("npx hexshore, npm start and npm run dev each have the relay", async (t) => {
  const urls = [(await startServer(t, [...SERVE, "--port", "0"], /--host/)).url];
  for (const serve of [serveSite, serveSources]) {
    const server = await serve({ port: 0 });
    t.after(() => server.close());
    urls.push(server.resolvedUrls.local[0]);
  }
  for (const url of urls) {
    assert.deepEqual(await (await fetch(`${url}mqtt`)).json(), { relay: "hexshore", addresses: [] });
    await assertRelays(t, `${url.replace("http", "ws")}mqtt`);
  }
});

test("a bad argument gets the usage", () => {
  for (const args of [["--port", "http"], ["--port", "70000"], ["--hots"], ["check"]]) {
    const { status, stderr } = attempt(...args);
    assert.deepEqual([status, stderr.includes("Usage: hexshore")], [2, true], args.join(" "));
  }
});
