import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";

/** The full path of the first of `names` that is on PATH, or undefined. npm's packages' programs do not count. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !folder.endsWith(join("node_modules", ".bin")))
    // Where Debian puts servers, and only root's PATH has it.
    .concat("/usr/sbin");
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

/** An installed Chromium or Chrome. Where there is none, Playwright uses its own download. */
export function findChromium() {
  return process.env.CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome");
}

/** Chromium without the browser round its pages, whose windows cost a third of a short test's time. */
export function findHeadlessChromium() {
  return (
    process.env.CHROMIUM || findProgram("chromium-headless-shell", "chrome-headless-shell") || findChromium()
  );
}

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
