import { spawn } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** A failure whose message is all that the user needs: it is printed without a stack. */
export class Failure extends Error {}

// Progress goes to stderr, which leaves stdout to commands such as `npm pack --json`.
export function say(message) {
  console.error(`\n==> ${message}`);
}

/**
 * Runs a command to its end, and throws if it fails. The npm packages' programs and the folders in `path`
 * are put on its PATH. With `capture` its output is returned instead of shown. With `quiet` it is shown
 * only in a failure's message.
 */
export function run(
  [program, ...args],
  { cwd = root, env = {}, path = [], capture = false, quiet = false } = {},
) {
  const PATH = [...path, join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter);
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env, PATH },
    stdio: ["ignore", capture || quiet ? "pipe" : process.stderr, quiet ? "pipe" : "inherit"],
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text) => {
      output += text;
    });
  }
  return new Promise((resolve, reject) => {
    child.on("error", (error) => reject(new Failure(`could not run ${program}: ${error.message}`)));
    child.on("close", (status) => {
      if (status === 0) resolve(output);
      else reject(new Failure(`${quiet ? output : ""}this failed: ${[program, ...args].join(" ")}`));
    });
  });
}
