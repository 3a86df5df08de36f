// Vite's two servers. Neither tries another port, where the browser would show none of the saved games.
import { createServer, preview } from "vite";
import { portInUse } from "../package/server.js";
import { Failure } from "./commands.mjs";

function explain(error) {
  const [, port] = /^Port (\d+) is already in use/.exec(error.message) ?? [];
  throw port ? new Failure(portInUse(port)) : error;
}

export const serveSite = (options) => preview({ preview: { ...options, strictPort: true } }).catch(explain);

export async function serveSources(options) {
  const server = await createServer({ server: { ...options, strictPort: true } });
  // Its file watcher would keep the process alive.
  return server.listen().catch((error) => server.close().then(() => explain(error)));
}
