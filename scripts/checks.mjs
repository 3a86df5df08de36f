// The checks run in lanes, side by side. Cargo's steps share a lane because they would wait for each other.
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { Failure, run, say } from "./commands.mjs";
import { filesUnder } from "./files.mjs";
import { findChromium, findProgram } from "./find-program.mjs";
import { Steps } from "./steps.mjs";
import { ensurePythonLinters, ensureRustLinters, ensureWasmTarget, WASM_TARGET } from "./tools.mjs";

/** Only Chromium's step prints as it goes, so that the lanes' lines do not mix. */
const quietly = (command, options) => run(command, { ...options, quiet: true });

const clippy = (...args) => quietly(["cargo", "clippy", "--locked", ...args, "--", "-D", "warnings"]);

const cargoTest = (...args) =>
  quietly(["cargo", "test", "--locked", "--quiet", "--no-fail-fast", "--features", "cli", ...args]);

function nodeTest(...paths) {
  const files = paths.flatMap(filesUnder).filter((path) => path.endsWith(".test.mjs"));
  return quietly(["node", "--test", "--test-reporter=spec", "--test-concurrency=1", ...files]);
}

async function lintRust(steps) {
  await ensureRustLinters();
  await ensureWasmTarget();
  await steps.run("Rust's formatting", () => quietly(["cargo", "fmt", "--all", "--check"]));
  await steps.run("Clippy", () => clippy("--all-targets", "--all-features"));
  await steps.run("Clippy for WebAssembly", () => clippy("--lib", "--target", WASM_TARGET));
  await steps.run("The fuzz targets' lints", async () => {
    await quietly(["cargo", "fmt", "--check"], { cwd: "fuzz" });
    await quietly(["cargo", "clippy", "--", "-D", "warnings"], { cwd: "fuzz" });
  });
}

async function lintTheRest(steps) {
  await steps.run("Biome", () => quietly(["biome", "ci", "--error-on-warnings"]));
  await steps.run("TypeScript's types", () => quietly(["tsc", "--project", "www"]));
  // Only tools/ and .ci/ need these, so a contributor may do without them. CI may not.
  for (const [title, program, work] of [
    ["Ruff and mypy", "python3", lintPython],
    ["ShellCheck", "shellcheck", lintShell],
  ]) {
    if (findProgram(program) || process.env.CI) await steps.run(title, work);
    else say(`Skipping ${title}: install ${program} to run it`);
  }
}

const lintShell = () =>
  quietly(["shellcheck", ".ci/run", ...filesUnder("tools").filter((file) => file.endsWith("/run"))]);

async function lintPython() {
  const path = [await ensurePythonLinters()];
  await quietly(["ruff", "format", "--check", "tools"], { path });
  await quietly(["ruff", "check", "tools"], { path });
  // Each folder is a program of its own, and two may have modules of the same name.
  const files = filesUnder("tools").filter((file) => file.endsWith(".py"));
  for (const folder of new Set(files.map((file) => file.split("/", 2).join("/"))))
    await quietly(["mypy", "--strict", folder], { path });
}

export async function lint() {
  const steps = new Steps();
  await Promise.all([lintRust(steps), lintTheRest(steps)]);
  steps.finish();
}

export async function test({ build, full }) {
  const steps = new Steps();

  async function rustLane() {
    await lintRust(steps);
    await steps.run("The engine's tests", () => cargoTest());
    if (full) await steps.run("The engine's long tests", () => cargoTest("--", "--ignored", "full_"));
  }

  async function nodeLane() {
    await lintTheRest(steps);
    await steps.run("The page's logic", () =>
      quietly(["vitest", "run"], { env: full ? { HEXSHORE_FULL: "1" } : {} }),
    );
    await steps.run("The JavaScript API and the build", () => nodeTest("tests/api", "tests/scripts"));
    if (full) await steps.run("Mosquitto and NATS", () => nodeTest("tests/brokers"));
    if (full) await steps.run("The tests' types", () => quietly(["tsc"]));
  }

  async function browserLane() {
    await steps.run("Chromium", async () => {
      await ensureChromium();
      await run(["playwright", "test", ...(full ? [] : ["--grep=@quick"])], { env: { HEXSHORE_FULL: "1" } });
    });
    const playIn = (name) =>
      steps.run(name, () => nodeTest(`tests/webdriver/${name.toLowerCase()}.test.mjs`));
    if (full) await Promise.all(["Firefox", "WebKit"].map(playIn));
  }

  async function pageLanes() {
    if (!(await steps.run("The build", build))) return;
    // Before the others, because packing replaces files in dist/ that they read.
    if (full) await steps.run("The installed package", () => nodeTest("tests/package"));
    await Promise.all([nodeLane(), browserLane()]);
  }

  await Promise.all([rustLane(), pageLanes()]);
  steps.finish();
}

async function ensureChromium() {
  if (findChromium() || existsSync(chromium.executablePath())) return;
  say("Downloading Chromium for the browser tests");
  await run(["playwright", "install", "chromium"]).catch(() => {
    throw new Failure("Install Chromium (on Debian: apt-get install chromium), or set CHROMIUM to its path.");
  });
}
