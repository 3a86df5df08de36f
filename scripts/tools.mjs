import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { cachePath, exclusively } from "./cache.mjs";
import { Failure, run, say } from "./commands.mjs";
import { findProgram } from "./find-program.mjs";
import { rustFault } from "./versions.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const WASM_PACK_VERSION = "0.15.1";
const GECKODRIVER_VERSION = "0.37.1";
const PYTHON_LINTERS = ["ruff==0.17.8", "mypy==2.5.0"];

export async function rustVersion() {
  if (!findProgram("cargo")) throw new Failure("Rust is missing. Install it from https://rustup.rs.");
  const version = await run(["rustc", "--version"], { capture: true });
  const fault = rustFault(version);
  if (fault) throw new Failure(fault);
  return version;
}

export async function ensureWasmTarget() {
  const libraries = await run(["rustc", "--print", "target-libdir", "--target", WASM_TARGET], {
    capture: true,
  });
  if (existsSync(libraries.trim())) return;
  say("Adding Rust's WebAssembly target");
  await run(["rustup", "target", "add", WASM_TARGET]);
}

export async function ensureRustLinters() {
  const installed = await run(["rustup", "component", "list", "--installed"], { capture: true });
  const missing = ["rustfmt", "clippy"].filter((name) => !installed.includes(name));
  if (missing.length === 0) return;
  say(`Adding ${missing.join(" and ")}`);
  await run(["rustup", "component", "add", ...missing]);
}

/** The folders that hold wasm-pack, and the wasm-bindgen that matches the crate's. */
export async function ensureWasmTools() {
  const crates = parse(readFileSync("Cargo.lock", "utf8")).package;
  const { version } = crates.find(({ name }) => name === "wasm-bindgen");
  return [
    await cargoTool("wasm-pack", WASM_PACK_VERSION),
    // Its own lock file names releases that some mirrors of crates.io lack.
    await cargoTool("wasm-bindgen", version, { crate: "wasm-bindgen-cli", locked: false }),
  ];
}

/** The path of the system's geckodriver, or else of our own build. npm's is a stub that downloads it. */
export async function ensureGeckodriver() {
  return (
    findProgram("geckodriver") ?? join(await cargoTool("geckodriver", GECKODRIVER_VERSION), "geckodriver")
  );
}

/** The folder that holds ruff and mypy. */
export function ensurePythonLinters() {
  const name = PYTHON_LINTERS.join("-").replaceAll("==", "-");
  return cachedTool(name, "mypy", async (folder) => {
    await run(["python3", "-m", "venv", folder]);
    await run([join(folder, "bin", "pip"), "install", "--quiet", ...PYTHON_LINTERS]);
  });
}

/** Unless `locked`, Cargo takes each dependency's newest release, even one that needs a newer Rust. */
function cargoTool(program, version, { crate = program, locked = true } = {}) {
  // A debug build of these tools installs several times sooner, and they have little work to do.
  const options = ["--version", version, "--bin", program, "--debug", ...(locked ? ["--locked"] : [])];
  return cachedTool(`${program}-${version}`, program, (folder) =>
    run(["cargo", "install", crate, ...options, "--root", folder]),
  );
}

async function cachedTool(name, program, install) {
  const folder = cachePath("tools", name);
  const bin = join(folder, "bin");
  await exclusively(folder, async () => {
    if (existsSync(join(bin, program))) return;
    say(`Installing ${name} in ${folder} (once; it can take a few minutes)`);
    await install(folder);
  });
  return bin;
}
