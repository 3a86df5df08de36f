// Each of the linter's rules on imports fires, in a made-up www/ that has the real configuration.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";

const ORDER =
  `entries element app screens table session host protocol records mechanics draft board ui storage
  worker art text engine`.split(/\s+/);

/** Lints modules, each given as `[folder, source, …]`, and gives the complaints about each. */
function complaints(t, modules) {
  const cwd = fs.mkdtempSync(join(tmpdir(), "hexshore-imports-"));
  t.after(() => fs.rmSync(cwd, { recursive: true }));
  for (const file of ["biome.json", ".gitignore", "www/biome.jsonc"]) fs.cpSync(file, join(cwd, file));
  const paths = modules.map(([folder, source], index) => {
    const path = `www/${folder}/${index}.ts`;
    fs.mkdirSync(dirname(join(cwd, path)), { recursive: true });
    fs.writeFileSync(join(cwd, path), source);
    return path;
  });
  const args = ["lint", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(resolve("node_modules/.bin/biome"), args, { cwd, encoding: "utf8" });
  const lines = stdout
    .split("\n")
    .filter((line) => /^::error .*(noRestrictedImports|noImportCycles)/.test(line));
  return paths.map((path) => lines.filter((line) => line.includes(path)).join());
}

/** Each case is a folder, a source, and the complaint that it must get, if any. */
function check(t, cases) {
  for (const [index, found] of complaints(t, cases).entries()) {
    const [folder, source, expected] = cases[index];
    assert.match(found, expected || /^$/, `${folder}/ has ${source}: ${found || "no complaint"}`);
  }
}

function faultBetween(from, to) {
  if (ORDER.indexOf(to) < ORDER.indexOf(from)) return /above/;
  if (from === "table" && ["session", "host", "records"].includes(to)) return /only the protocol/;
  if (to === "host" && !["session", "host"].includes(from)) return /Only a session/;
  return from === "records" && ["board", "ui", "art"].includes(to) && /draw nothing/;
}

test("a folder imports only from those below it that it may know", (t) => {
  const cases = (from) =>
    ORDER.map((to) => [from, `import { x } from "../${to}/b.ts";`, faultBetween(from, to)]);
  check(t, ORDER.flatMap(cases));
});

test("each folder keeps to the rules on Game, pkg/ and the mechanics", (t) => {
  const hasGame = ["session", "host", "engine"];
  const cases = (from) => [
    [
      from,
      'import type { Game as G } from "../engine/index.ts";',
      !hasGame.includes(from) && /a Game|only types/,
    ],
    [from, 'import type { GameEvent } from "../engine/index.ts";'],
    [from, 'import { x } from "../../pkg/hexshore.js";', from !== "engine" && /through engine/],
    [from, 'import { x } from "../mechanics/fog/index.ts";', from !== "mechanics" && /registry|above/],
  ];
  check(t, ORDER.flatMap(cases));
});

test("the rules hold at any depth, and for each way to import", (t) => {
  check(t, [
    ["text/en", 'import type { X } from "../../board/b.ts";', /above/],
    ["text/en", 'import { x } from "./mechanics/index.ts";'],
    ["ui", 'import "../screens/b.ts";', /above/],
    ["ui", 'import css from "../table/b.css?inline";', /above/],
    ["art", 'export * from "../ui/b.ts";', /above/],
    ["art", 'export { x } from "../ui/b.ts";', /above/],
    ["host", 'const x = () => import("../table/b.ts");', /above/],
    ["table/parts", 'import { type View, suggest } from "../../engine/index.ts";', /only types/],
    ["table", 'import * as engine from "../engine/index.ts";', /only types/],
    ["records", 'import { html } from "lit";', /draw nothing/],
    ["records", 'import { live } from "lit/directives/live.js";', /draw nothing/],
    ["new", 'import { x } from "../engine/index.ts";', /a place/],
  ]);
});

test("no modules import each other, even for types", (t) => {
  check(t, [
    ["ui", 'import { b } from "./1.ts"; export type A = typeof b;', /cycle/],
    ["ui", 'import type { A } from "./0.ts"; export const b: A = 1;', /cycle/],
  ]);
});
