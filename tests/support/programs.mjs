// For tests that run the system's own programs.
import { once } from "node:events";
import { createServer } from "node:net";
import { findProgram } from "../../scripts/find-program.mjs";

export function needProgram(debianPackage, ...names) {
  const path = findProgram(...names);
  if (!path) throw new Error(`${names[0]} is missing. On Debian: apt-get install ${debianPackage}`);
  return path;
}

/** A loopback port on which nothing listens. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
