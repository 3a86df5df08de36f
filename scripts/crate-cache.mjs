// Builds of the crate, cached by the contents of their inputs.
//
// Every clone builds in the same copy of the sources, with the same target folder. Cargo judges freshness by
// file times, so pointing several checkouts at one target folder would hand one of them another's code.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { cachePath, exclusively } from "./cache.mjs";
import { filesUnder } from "./files.mjs";

const BUILDS_KEPT = 20;

const INPUTS = ["Cargo.toml", "Cargo.lock", "src", "scenarios", "examples/types.rs"];
/** Cargo wants every target that the manifest names to exist, though these cannot change the library. */
const OTHER_TARGETS = ["benches", "examples", "tests", "tools"];

/**
 * The folder that `build({ cwd, env, out })` fills for the crate as it is now. `recipe` is whatever else
 * the result depends on.
 */
export async function cachedBuild(name, recipe, build) {
  const inputs = readFiles(INPUTS.flatMap(filesUnder));
  const home = cachePath("builds", name);
  const result = join(home, "results", fingerprint(recipe, inputs));
  if (fs.existsSync(result)) return result;

  await exclusively(home, async () => {
    if (fs.existsSync(result)) return;
    const [cwd, out] = [join(home, "source"), join(home, "out")];
    const others = OTHER_TARGETS.flatMap(filesUnder).filter((path) => /\.rs$|Cargo\.toml$/.test(path));
    mirror(new Map([...readFiles(others), ...inputs]), cwd);
    fs.rmSync(out, { recursive: true, force: true });
    fs.mkdirSync(out);
    await build({ cwd, out, env: { CARGO_TARGET_DIR: join(home, "target") } });
    fs.mkdirSync(dirname(result), { recursive: true });
    fs.renameSync(out, result);
    dropOldest(dirname(result));
  });
  return result;
}

const readFiles = (paths) => new Map(paths.map((path) => [path, fs.readFileSync(path)]));

function fingerprint(recipe, inputs) {
  const hash = createHash("sha256").update(JSON.stringify([recipe, process.env.RUSTFLAGS]));
  for (const [path, bytes] of inputs) {
    if (!path.startsWith(join("src", "bin"))) hash.update(`${path}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest("hex").slice(0, 20);
}

/** Makes `folder` hold exactly `files`, leaving alone those that are already right. */
function mirror(files, folder) {
  const wanted = new Map([...files].map(([path, bytes]) => [join(folder, path), bytes]));
  for (const path of filesUnder(folder)) if (!wanted.has(path)) fs.rmSync(path);
  for (const [path, bytes] of wanted) {
    if (fs.existsSync(path) && fs.readFileSync(path).equals(bytes)) continue;
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(path, bytes);
  }
}

function dropOldest(folder) {
  const builds = fs.readdirSync(folder).map((name) => join(folder, name));
  builds.sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
  for (const path of builds.slice(BUILDS_KEPT)) fs.rmSync(path, { recursive: true });
}
