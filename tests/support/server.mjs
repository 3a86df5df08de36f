import { spawn } from "node:child_process";
import { stripVTControlCharacters } from "node:util";

/** Runs a server until the test ends. Resolves once it has printed `ready`, with the local address that it gave. */
export function startServer(t, [program, ...args], ready, options = {}) {
  // A process group of its own, so that ending it also ends what npx has started.
  const server = spawn(program, args, { ...options, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.exitCode === null && process.kill(-server.pid));
  let printed = "";
  const output = () => stripVTControlCharacters(printed);
  return new Promise((resolve, reject) => {
    server.on("error", reject).on("exit", () => reject(new Error(`The server ended: ${output()}`)));
    server.stdout.setEncoding("utf8").on("data", (text) => {
      printed += text;
      if (ready.test(output())) resolve({ url: /http:\/\/localhost:\d+\//.exec(output())?.[0], output });
    });
  });
}
