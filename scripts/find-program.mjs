import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";

/** The full path of the first of `names` that is on PATH, or undefined. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

/** An installed Chromium or Chrome. Where there is none, Playwright uses its own download. */
export function findChromium() {
  return process.env.CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome");
}

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
