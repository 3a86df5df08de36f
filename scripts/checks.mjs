import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { Failure, run, say } from "./commands.mjs";
import { filesUnder } from "./files.mjs";
import { findChromium, findProgram } from "./find-program.mjs";
import { ensurePythonLinters, ensureRustLinters, ensureWasmTarget, WASM_TARGET } from "./tools.mjs";

async function step(title, command, options) {
  say(title);
  const start = performance.now();
  await run(command, options);
  console.error(`    ${Math.round((performance.now() - start) / 1000)} s`);
}

export async function lint() {
  await ensureRustLinters();
  await ensureWasmTarget();
  const clippy = (...args) => ["cargo", "clippy", "--locked", ...args, "--", "-D", "warnings"];
  await step("Checking Rust's formatting", ["cargo", "fmt", "--all", "--check"]);
  await step("Linting the page and scripts", ["biome", "ci", "--error-on-warnings"]);
  await step("Checking TypeScript's types", ["tsc"]);
  await step("Linting Rust", clippy("--all-targets", "--all-features"));
  await step("Linting Rust for WebAssembly", clippy("--lib", "--target", WASM_TARGET));
  await lintPython();
}

async function lintPython() {
  const files = filesUnder("tools").filter((path) => path.endsWith(".py"));
  if (files.length === 0) return;
  // Only the comparisons with other engines are in Python, so a contributor may do without it. CI may not.
  if (!findProgram("python3") && !process.env.CI) {
    say("Skipping the Python in tools/: install Python 3 to lint it");
    return;
  }
  const path = [await ensurePythonLinters()];
  await step("Checking Python's formatting", ["ruff", "format", "--check", "tools"], { path });
  await step("Linting Python", ["ruff", "check", "tools"], { path });
  // Each folder is a program of its own, and two may have modules of the same name.
  for (const folder of new Set(files.map((file) => file.split("/", 2).join("/")))) {
    await step(`Checking the types in ${folder}`, ["mypy", "--strict", folder], { path });
  }
}

export async function test({ full }) {
  await ensureChromium();
  const cargoTest = ["cargo", "test", "--locked", "--features", "cli"];
  await step("Testing the engine", cargoTest);
  await step("Testing the JavaScript API and the build", nodeTest("tests/api", "tests/scripts"));
  await step("Testing in Chromium", ["playwright", "test"], { env: { HEXSHORE_FULL: full ? "1" : "" } });
  if (full) {
    await step("Running the long engine tests", [...cargoTest, "--", "--ignored", "full_"]);
    await step("Testing in Firefox and WebKit", nodeTest("tests/webdriver"));
    await step("Testing the installed package", nodeTest("tests/package"));
  }
  say("All passed");
}

function nodeTest(...folders) {
  const files = folders.flatMap(filesUnder).filter((path) => path.endsWith(".test.mjs"));
  return ["node", "--test", "--test-reporter=spec", "--test-concurrency=1", ...files];
}

async function ensureChromium() {
  if (findChromium() || existsSync(chromium.executablePath())) return;
  say("Downloading Chromium for the browser tests");
  await run(["playwright", "install", "chromium"]).catch(() => {
    throw new Failure("Install Chromium (on Debian: apt-get install chromium), or set CHROMIUM to its path.");
  });
}
