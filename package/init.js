// The head of `hexshore/engine`. The build puts it beside wasm-bindgen's output and adds the public exports.
import instantiate, { Game } from "./hexshore.js";

const wasmUrl = new URL("./hexshore_bg.wasm", import.meta.url);

let starting;

// wasm-bindgen answers a freed game with "null pointer passed to rust", which has no code.
const freedGame = Object.create(Game.prototype);
for (const method of Object.getOwnPropertyNames(Game.prototype).filter((name) => name !== "constructor")) {
  freedGame[method] = () => {
    const detail = "the game has been freed";
    throw Object.assign(new Error(`The input is malformed: ${detail}`), { code: "bad-input", detail });
  };
}
freedGame.free = () => {};

const { free } = Game.prototype;
Game.prototype.free = function () {
  free.call(this);
  Object.setPrototypeOf(this, freedGame);
};
if (Symbol.dispose) {
  Game.prototype[Symbol.dispose] = function () {
    this.free();
  };
}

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
