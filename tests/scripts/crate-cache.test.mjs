import assert from "node:assert/strict";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";

const scratch = fs.mkdtempSync(join(tmpdir(), "hexshore-cache-"));
after(() => fs.rmSync(scratch, { recursive: true }));
process.env.HEXSHORE_CACHE = join(scratch, "cache");
const { cachedBuild } = await import("../../scripts/crate-cache.mjs");

/** Builds a new checkout of `files`. The "compiler" copies its sources, which shows what it was given. */
async function buildCheckout(files, recipe = "rustc 1") {
  process.chdir(fs.mkdtempSync(join(scratch, "checkout-")));
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(path, text);
  }
  let compiled = false;
  const result = await cachedBuild("test", recipe, ({ cwd, out }) => {
    compiled = true;
    fs.cpSync(join(cwd, "src"), out, { recursive: true });
  });
  const sources = fs.readdirSync(result).map((name) => fs.readFileSync(join(result, name), "utf8"));
  return { compiled, sources };
}

test("a second checkout of the same sources compiles nothing", async () => {
  assert.equal((await buildCheckout({ "src/lib.rs": "same" })).compiled, true);
  const second = await buildCheckout({ "src/lib.rs": "same", "tests/rules.rs": "not an input" });
  assert.deepEqual(second, { compiled: false, sources: ["same"] });
});

test("a checkout never gets another's code", async () => {
  await buildCheckout({ "src/lib.rs": "first", "src/extra.rs": "only in the first" });
  assert.deepEqual(await buildCheckout({ "src/lib.rs": "other" }), { compiled: true, sources: ["other"] });
});

test("a changed scenario or compiler builds again", async () => {
  const files = { "src/lib.rs": "fixed", "scenarios/base.toml": "one" };
  await buildCheckout(files);
  assert.equal((await buildCheckout({ ...files, "scenarios/base.toml": "two" })).compiled, true);
  assert.equal((await buildCheckout(files, "rustc 2")).compiled, true);
});

test("a failed build is not cached, and frees the lock", async () => {
  await buildCheckout({ "src/lib.rs": "fails once" });
  await assert.rejects(cachedBuild("test", "rustc 3", () => Promise.reject(new Error("no"))));
  assert.equal((await buildCheckout({ "src/lib.rs": "fails once" }, "rustc 3")).compiled, true);
});
