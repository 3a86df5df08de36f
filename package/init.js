// The head of `hexshore/engine`. The build puts it beside wasm-bindgen's output and adds the public exports.
import instantiate from "./hexshore.js";

const wasmUrl = new URL("./hexshore_bg.wasm", import.meta.url);

let starting;

export default function init() {
  starting ??= start().catch((error) => {
    starting = undefined;
    throw error;
  });
  return starting;
}

async function start() {
  await instantiate({ module_or_path: await readWasm() });
}

// Bytes, not a stream: streaming compilation refuses a file that the host serves with the wrong type.
async function readWasm() {
  // Asked for at run time, so that a browser bundler sees no Node import.
  const fs = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (fs && wasmUrl.protocol === "file:") return fs.readFile(wasmUrl);
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`Could not fetch ${wasmUrl}: HTTP ${response.status}.`);
  return response.arrayBuffer();
}
