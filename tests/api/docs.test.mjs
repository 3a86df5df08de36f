// The manual's lists are the promise, so they are pinned to the types that Rust generates.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { checkScenario } from "hexshore/engine";
import { codeBlock, read, section } from "./support.mjs";

const manual = read("docs/api.md");
const types = read("dist/engine/hexshore.d.ts").replace(/\/\*\*.*?\*\//gs, "");

const declaration = (name) => types.split(`export type ${name} =`)[1].split(";")[0];
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const quoted = (text) => all(text, /`([a-z-]+)`/g);
const rows = (heading) => all(section(manual, heading), /^\| (`.*)/gm).slice(1);
const assertSameSet = (actual, expected) => assert.deepEqual(actual.toSorted(), expected.toSorted());

for (const [heading, type] of [
  ["Phases", "Phase"],
  ["Phases of the expansion", "KnightsPhase"],
  ["Endings", "Ending"],
  ["Wonders", "Wonder"],
]) {
  test(`the manual lists the ${heading.toLowerCase()}`, () => {
    assertSameSet(quoted(section(manual, heading)), all(declaration(type), /"(.*?)"/g));
  });
}

for (const [of, action, events, refusal] of [
  ["", "Action", "GameEvent", "Refusal"],
  [" of the expansion", "KnightsAction", "KnightsEvent", "KnightsRefusal"],
]) {
  test(`the manual lists the actions${of}`, () => {
    const listed = rows(`Actions${of}`).flatMap((row) => quoted(row.split("|")[0]));
    assertSameSet(listed, all(declaration(action), /"type": "(.*?)"/g));
  });

  test(`the manual lists the events${of} with their fields`, () => {
    const listed = rows(`Events${of}`).map((row) => all(row, /([\w-]+)/g).join(" "));
    const declared = declaration(events).split('"type": ').slice(1);
    assertSameSet(
      listed,
      declared.map((event) => [event.split('"')[1], ...all(event, /(\w+)\??:/g)].join(" ")),
    );
  });

  test(`the manual lists the error codes${of}`, () => {
    const table = section(manual, `Errors${of}`).split("| About |")[1];
    assertSameSet(quoted(table), all(declaration(refusal), /"code": "(.*?)"/g));
  });
}

test("the manual's script plays to a winner", () => {
  const output = execFileSync(process.execPath, ["--input-type=module", "--eval", codeBlock(manual, "js")]);
  assert.match(String(output), /^\[ \d \]/);
});

test("the manual's scenario is playable", () => {
  assert.deepEqual(checkScenario(codeBlock(read("docs/scenarios.md"), "toml")), []);
});
