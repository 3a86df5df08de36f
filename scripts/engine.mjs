import * as fs from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parse, stringify } from "smol-toml";
import { run, say } from "./commands.mjs";
import { writeConstants } from "./constants.mjs";
import { cachedBuild } from "./crate-cache.mjs";
import { writePublicEngine } from "./public-engine.mjs";
import { writeRenewable } from "./renewable.mjs";
import { ensureWasmTarget, ensureWasmTools, rustVersion } from "./tools.mjs";

const settings = parse(fs.readFileSync("wasm-pack.toml", "utf8"));
const { target, "out-dir": outDir, "out-name": outName } = settings;

export const shippedProfile = settings.profile;

/** Builds the crate with a Cargo profile into pkg/ for the page, and into dist/engine/ for `hexshore/engine`. */
export async function buildEngine(profile) {
  const { packages } = JSON.parse(fs.readFileSync("package-lock.json", "utf8"));
  const recipe = [await rustVersion(), fs.readFileSync(new URL(import.meta.url), "utf8")];
  const wasmRecipe = [recipe, settings, packages["node_modules/binaryen"].version];
  const wasm = await cachedBuild(profile, wasmRecipe, (place) => compile(profile, place));
  const types = fs.readFileSync(join(await cachedBuild("types", recipe, printTypes), "types.d.ts"), "utf8");

  fs.rmSync(outDir, { recursive: true, force: true });
  fs.cpSync(wasm, outDir, { recursive: true });
  fs.appendFileSync(join(outDir, `${outName}.d.ts`), `\n${types}`);
  writePublicEngine("dist/engine", outDir, outName, types.split("// The page's own")[0]);
  await writeConstants(outDir, outName);
  writeRenewable(outDir, outName);
  say(`The engine (${profile}) is in ${outDir}/ and dist/engine/`);
}

async function compile(profile, { cwd, env, out }) {
  await ensureWasmTarget();
  const path = await ensureWasmTools();
  say(`Compiling the engine to WebAssembly (${profile})`);
  const options = [
    ...(profile === "release" ? ["--release"] : ["--profile", profile]),
    ...["--target", target, "--out-dir", out, "--out-name", outName],
    ...["--mode", "no-install", "--no-pack", "--no-gitignore"],
  ];
  // Panic messages name their source files, which would publish the builder's home folder.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME || join(homedir(), ".cargo")}=cargo`;
  // No SIMD, which would gain a few percent: Safari 16.4 miscompiles it.
  const isShipped = profile === shippedProfile;
  const flags = [remap, ...(isShipped ? settings.rustflags : [])];
  const config = [
    `target.wasm32-unknown-unknown.rustflags=${JSON.stringify(flags)}`,
    ...Object.entries(isShipped ? settings["opt-level"] : {}).map(
      ([crate, level]) => `profile.${profile}.package.${crate}.opt-level=${JSON.stringify(level)}`,
    ),
  ].flatMap((setting) => ["--config", setting]);
  if (isShipped) dropRustLibrary(join(cwd, "Cargo.toml"));
  await run(["wasm-pack", "build", ...options, "--", ...config], { cwd, env, path });
}

/** Cargo quietly skips LTO for a crate that is also an rlib, and wasm-pack cannot ask for the cdylib alone. */
function dropRustLibrary(copyOfManifest) {
  const manifest = parse(fs.readFileSync(copyOfManifest, "utf8"));
  manifest.lib["crate-type"] = ["cdylib"];
  fs.writeFileSync(copyOfManifest, stringify(manifest));
}

async function printTypes({ cwd, env, out }) {
  say("Generating the engine's TypeScript types");
  const unoptimised = { ...env, CARGO_PROFILE_DEV_OPT_LEVEL: "0", CARGO_PROFILE_DEV_DEBUG: "false" };
  const command = ["cargo", "run", "--quiet", "--features", "typescript", "--example", "types"];
  fs.writeFileSync(join(out, "types.d.ts"), await run(command, { cwd, env: unoptimised, capture: true }));
}
