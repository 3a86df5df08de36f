#!/usr/bin/env node
// `npx hexshore`: serves the site that the package holds, and a relay for playing on several devices.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";
import { attachRelay } from "./relay.js";
import { networkUrls, portInUse, portNumber, qrCode } from "./server.js";

/** Browsers keep saved games by port, so it is the one that `npm start` uses, and no other is tried. */
const USUAL_PORT = "4173";

const USAGE = `Usage: hexshore [--host] [--port NUMBER]

Serves the game, and the relay through which several devices play one.

  --host         Let other devices on this network open it, and show a QR code
  --port NUMBER  The port; ${USUAL_PORT} unless given`;

function fail(message, status) {
  console.error(`hexshore: ${message}`);
  process.exit(status);
}

function readOptions() {
  const options = {
    host: { type: "boolean" },
    port: { type: "string", default: USUAL_PORT },
    help: { type: "boolean", short: "h" },
  };
  try {
    const { values } = parseArgs({ options });
    return { ...values, port: portNumber(values.port) };
  } catch (error) {
    return fail(`${error.message}\n\n${USAGE}`, 2);
  }
}

function announce(port, host) {
  console.log(`Hexshore is at http://localhost:${port}/`);
  const urls = host ? networkUrls(port) : [];
  for (const url of urls) console.log(`\nOn a tablet, open ${url}\n${qrCode(url)}`);
  if (urls.length === 0)
    console.log(host ? "This computer is on no network." : "For a tablet or phones, add --host.");
}

function serve({ host, port }) {
  const site = sirv(fileURLToPath(new URL("../dist/site", import.meta.url)), {
    etag: true,
    maxAge: 0,
  });
  const server = createServer((request, response) => {
    // The game needs no ranges, and a malformed one would throw.
    delete request.headers.range;
    relay(request, response, () => site(request, response));
  });
  const relay = attachRelay(server);
  server.on("error", ({ code, message }) => fail(code === "EADDRINUSE" ? portInUse(port) : message, 1));
  server.listen(port, host ? undefined : "localhost", () => announce(server.address().port, host));
}

const options = readOptions();
if (options.help) console.log(USAGE);
else serve(options);
