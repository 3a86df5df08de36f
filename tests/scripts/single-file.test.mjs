import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("the single file holds the engine once", () => {
  const engineStart = readFileSync("pkg/hexshore_bg.wasm", "base64").slice(0, 64);
  assert.equal(readFileSync("dist/hexshore.html", "utf8").split(engineStart).length, 2);
});
