// Every npm script starts here. It imports no package until it has installed them, so it runs on a new clone.
import { Failure, root } from "./commands.mjs";
import { ensurePackages } from "./packages.mjs";

const [name, ...args] = process.argv.slice(2);

// npm runs `prepare` to pack us and to install us from git, but also on a plain `npm install` in the checkout.
const installingHere = ["install", "ci"].includes(process.env.npm_command) && process.env.INIT_CWD === root;
if (name === "prepare" && installingHere) process.exit();

try {
  process.chdir(root);
  await ensurePackages();
  const { tasks } = await import("./tasks.mjs");
  await tasks[name](args);
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`\nhexshore: ${error.message}`);
  process.exitCode = 1;
}
