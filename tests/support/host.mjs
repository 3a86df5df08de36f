import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** A static web host on a free loopback port, which a test can misconfigure and change as it runs. */
export class Host {
  origin = "";
  /** Folders to serve, by the path that each appears under. @type {Record<string, string>} */
  folders = {};
  /** Contents to serve in place of files, by path. `null` is a missing file. @type {Record<string, string | null>} */
  files = {};
  /** @type {Record<string, string>} */
  headers = {};
  types = { ...TYPES };
  #server = createServer((request, response) => this.#answer(request, response));

  /** @param {Record<string, string>} folders */
  static async start(folders = {}) {
    const host = new Host();
    host.folders = folders;
    await new Promise((resolve) => host.#server.listen(0, "127.0.0.1", resolve));
    host.origin = `http://127.0.0.1:${host.#server.address().port}`;
    return host;
  }

  /** From now on connections are refused, as they are with no network. */
  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request, response) {
    const path = new URL(request.url, this.origin).pathname.replace(/\/$/, "/index.html");
    const body = path in this.files ? this.files[path] : await this.#read(path);
    response.writeHead(body === null ? 404 : 200, {
      "content-type": this.types[extname(path)] ?? "text/plain",
      // So that the browser's own cache cannot stand in for the service worker's.
      "cache-control": "no-store",
      ...this.headers,
    });
    response.end(body);
  }

  async #read(path) {
    const prefix = Object.keys(this.folders).find((start) => path.startsWith(start));
    if (prefix === undefined) return null;
    return readFile(join(this.folders[prefix], path.slice(prefix.length))).catch(() => null);
  }
}

/** A host's page: the script's line, then `body`. */
export function hostPage(body, script = "/embed/hexshore.js") {
  return `<!doctype html><html lang="en"><title>A host</title>
    <script type="module" src="${script}"></script>${body}`;
}
