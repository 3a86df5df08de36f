import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

/** Chrome 111, Firefox 121 and Safari 16.4 run these. SIMD is not one: that Safari accepts it, and gets it wrong. */
const SOUND = [
  "bulk-memory",
  "bulk-memory-opt",
  "call-indirect-overlong",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

test("the engine uses only WebAssembly that the oldest browsers run correctly", () => {
  // wasm-opt also fails if the code uses a feature that the file does not declare.
  const options = ["--quiet", "--print-features", "pkg/hexshore_bg.wasm"];
  const used = execFileSync("node_modules/.bin/wasm-opt", options, { encoding: "utf8" }).match(
    /(?<=--enable-)\S+/g,
  );
  assert.deepEqual(
    used.filter((feature) => !SOUND.includes(feature)),
    [],
  );
});
