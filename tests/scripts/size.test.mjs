import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { checkSize, SITE_LIMIT } from "../../scripts/size.mjs";

test("the size limit counts every file of the site, gzipped", (t) => {
  const site = mkdtempSync(join(tmpdir(), "hexshore-size-"));
  t.after(() => rmSync(site, { recursive: true }));
  const check = () => checkSize(site, SITE_LIMIT, () => {});
  mkdirSync(join(site, "assets"));

  writeFileSync(join(site, "index.html"), " ".repeat(2_000_000));
  writeFileSync(join(site, "assets", "engine.wasm"), randomBytes(1_290_000));
  assert.doesNotThrow(check);

  writeFileSync(join(site, "assets", "page.js"), randomBytes(10_000));
  assert.throws(check, /over its limit/);
});
