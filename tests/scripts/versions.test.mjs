import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { nodeFault, rustFault } from "../../scripts/versions.mjs";

const engines = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8")).engines.node;

test("the range of Node is Vite's", () => {
  assert.equal(engines("."), engines("node_modules/vite"));
  const versions = ["18.20.0", "20.18.3", "20.19.0", "21.7.0", "22.11.0", "22.12.0", "24.0.0"];
  assert.deepEqual(
    versions.filter((version) => !nodeFault(version)),
    ["20.19.0", "22.12.0", "24.0.0"],
  );
});

test("a Rust too old for the tools is named before any is built", () => {
  assert.match(rustFault("rustc 1.90.0 (1159e78c4 2025-09-14)"), /1\.90 is too old: the tools need 1\.91/);
  assert.equal(rustFault("rustc 1.91.0"), undefined);
  assert.equal(rustFault("rustc 1.100.0-nightly"), undefined);
});
