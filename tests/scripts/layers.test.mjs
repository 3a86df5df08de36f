import assert from "node:assert/strict";
import { test } from "node:test";
import { LAYERS, layerFaults, pageModules } from "../../scripts/layers.mjs";

test("no folder of the page imports upwards", () => {
  const modules = pageModules();
  assert.deepEqual(new Set(modules.map(({ path }) => path.split("/")[0])), new Set(LAYERS));
  assert.deepEqual(
    modules.flatMap(({ path, source }) => layerFaults(path, source)),
    [],
  );
});

const faults = [
  ["board/a.ts", 'import { x } from "../table/b.ts";', "table/ is above board/"],
  ["text/en/a.ts", 'import type { X } from "../../board/b.ts";', "board/ is above text/"],
  ["ui/a.ts", 'import "../screens/b.ts";', "screens/ is above ui/"],
  ["ui/a.ts", 'import css from "../table/b.css?inline";', "table/ is above ui/"],
  ["art/a.ts", 'export * from "../ui/b.ts";', "ui/ is above art/"],
  ["art/a.ts", 'export { x } from "../ui/b.ts";', "ui/ is above art/"],
  ["host/a.ts", 'const x = () => import("../table/b.ts");', "table/ is above host/"],
  ["host/a.ts", 'type X = import("../table/b.ts").X;', "table/ is above host/"],
  ["table/a.ts", 'import type { Game as G } from "../engine/index.ts";', "only the host has a Game"],
  ["table/a.ts", 'import { suggest } from "../engine/index.ts";', "takes only types"],
  ["table/a.ts", 'import { Game } from "../../pkg/hexshore.js";', "through engine/"],
  ["table/a.ts", 'import type { Host } from "../host/host.ts";', "only the host's messages"],
  ["screens/a.ts", 'import { x } from "../mechanics/fog/index.ts";', "through the registry"],
  ["new/a.ts", "", "is in no layer"],
];

for (const [path, source, fault] of faults) {
  test(`${path} may not have: ${source}`, () => {
    assert.match(layerFaults(path, source).join(), new RegExp(fault));
  });
}
