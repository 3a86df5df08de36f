import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const GENERATED = /^(\.|target$|node_modules$|__pycache__$)/;

/** The file at `path`, or the files below it in a fixed order, without hidden and generated folders. */
export function filesUnder(path) {
  const entry = statSync(path, { throwIfNoEntry: false });
  if (!entry) return [];
  if (!entry.isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !GENERATED.test(name));
  return names.sort().flatMap((name) => filesUnder(join(path, name)));
}
