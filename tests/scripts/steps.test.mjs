import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "../../scripts/commands.mjs";
import { Steps } from "../../scripts/steps.mjs";

const node = (code) => () => run([process.execPath, "-e", code], { quiet: true });

test("the checks go on after a failure, show its output, and fail at the end", async () => {
  const said = [];
  const steps = new Steps((text) => said.push(text));
  await steps.run("first", node("console.log(6 * 7); console.error(6 * 9); process.exitCode = 1"));
  await steps.run("second", node(""));
  await steps.run("third", async () => null.length);

  assert.throws(() => steps.finish(), /these failed: first; third$/);
  assert.match(said[0], /42\n54|54\n42/);
  assert.match(said.at(-1), /FAILED +\d+ s {2}first\npassed +\d+ s {2}second\nFAILED +\d+ s {2}third/);
});

test("checks that all pass say so", async () => {
  const said = [];
  const steps = new Steps((text) => said.push(text));
  await steps.run("only", node(""));
  steps.finish();
  assert.equal(said.at(-1), "All passed");
});
