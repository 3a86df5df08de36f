import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, run, say } from "./commands.mjs";
import { nodeFault } from "./versions.mjs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Installs the npm packages, unless every one that the lockfile requires is there at its version. */
export async function ensurePackages() {
  const fault = nodeFault(process.versions.node);
  if (fault) throw new Failure(fault);
  const locked = Object.entries(readJson("package-lock.json").packages);
  if (locked.every(([folder, { version, optional }]) => optional || isInstalled(folder, version))) return;
  say("Installing the npm packages");
  // No package needs its install script, and ours would start this build a second time.
  await run(["npm", "ci", "--ignore-scripts", "--include=dev", "--no-dry-run"]);
}

function isInstalled(folder, version) {
  const manifest = join(folder, "package.json");
  return folder === "" || (existsSync(manifest) && readJson(manifest).version === version);
}
