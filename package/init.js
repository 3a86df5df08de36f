// The head of `hexshore/engine`. The build puts it beside wasm-bindgen's output and adds the public exports.
import instantiate, { Game } from "./hexshore.js";
import readWasm from "./wasm.js";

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
