// How long the largest saves take to open or refuse, and how much memory the engine takes for it.
// Each runs in a process of its own, because WebAssembly's memory never shrinks.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import instantiate from "../dist/engine/hexshore.js";
import init, { Game } from "../dist/engine/index.js";
import { limits } from "../pkg/limits.js";

await init();

const newGame = () =>
  Game.arrange({ scenario: "base", players: 4, seed: 1 }, { players: [{ hand: { ore: 1 } }] });

/** A new game's save, with `mark` replaced by `before`, as many of `item` as fit, and `after`. */
function filled(mark, before, item, after) {
  const save = newGame().save();
  const count = Math.floor((limits.saveBytes - save.length - 100) / (item.length + 1));
  return save.replace(mark, () => `${before}${`${item},`.repeat(count - 1)}${item}${after}`);
}

const nested = `${'{"":'.repeat(100)}0${"}".repeat(100)}`;
const step = (changes) => `{"seat":0,"action":{"type":"roll"},"events":[],"changes":${changes}}`;
const history = (item) => filled('"history":[', '"history":[', item, "");

const saves = {
  "offers made and withdrawn"() {
    const game = newGame();
    for (let offer = 0; offer < 40_000; offer++) {
      const [offered] = game.apply(0, { type: "offer", give: { ore: 1 }, get: { wool: 1 } });
      game.apply(0, { type: "withdraw", offer: offered.offer });
    }
    return game.save();
  },
  "junk under an unknown key": () => filled('"rules"', '"junk":[', '{"a":0}', '],"rules"'),
  "junk in the snapshot": () => filled('"snapshot":{', '"snapshot":{"junk":[', '{"a":0}', "],"),
  "junk in the scenario"() {
    return newGame()
      .save()
      .replace('"scenario":{', `"scenario":{"junk":[${Array(1300).fill(nested)}],`);
  },
  "junk for steps": () => history("0"),
  "empty steps": () => history(step("{}")),
  "junk in every step": () => history(step(`{"/lastRoll":[${Array(16).fill(nested)}]}`)),
};

if (process.argv[2] === "load") {
  const text = readFileSync(0, "utf8");
  const before = process.memoryUsage.rss();
  const start = performance.now();
  let result = "opens";
  try {
    Game.load(text);
  } catch (error) {
    result = error.code;
  }
  const seconds = ((performance.now() - start) / 1000).toFixed(2);
  const { memory } = await instantiate();
  const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;
  const growth = megabytes(process.memoryUsage.rss() - before);
  console.log(`${result}: ${seconds} s, engine ${megabytes(memory.buffer.byteLength)}, process +${growth}`);
} else {
  for (const [name, make] of Object.entries(saves)) {
    const input = make();
    const line = execFileSync(process.execPath, [fileURLToPath(import.meta.url), "load"], { input });
    console.log(`${name} (${input.length} bytes) ${String(line).trim()}`);
  }
}
