import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname } from "node:path";
import { build } from "vite";
import { say } from "./commands.mjs";
import { filesUnder } from "./files.mjs";

const INPUTS = ["www", "pkg", "scenarios", "scripts", "vite.config.ts", "tsconfig.json", "package-lock.json"];
const OUTPUTS = ["dist/site", "dist/embed", "dist/element", "dist/hexshore.html"];
const STAMP = "node_modules/.cache/hexshore/pages";

/** Of contents, since every engine build renews the files' times. With the outputs, to notice a changed dist/. */
function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const path of paths.flatMap(filesUnder)) hash.update(`${path}\0`).update(fs.readFileSync(path));
  return hash.digest("hex");
}

/** Bundles the outputs round the engine in pkg/, unless they are up to date. */
export async function buildPages() {
  const inputs = fingerprint(INPUTS);
  if (fs.existsSync(STAMP) && fs.readFileSync(STAMP, "utf8") === inputs + fingerprint(OUTPUTS)) return;
  say("Building dist/site/, dist/embed/, dist/element/ and dist/hexshore.html");
  for (const mode of ["site", "embed", "element", "file"]) await build({ mode, logLevel: "warn" });
  fs.mkdirSync(dirname(STAMP), { recursive: true });
  fs.writeFileSync(STAMP, inputs + fingerprint(OUTPUTS));
}
