// The oldest Node and Rust that can build the game. It imports no package, so it runs before any is installed.
import { readFileSync } from "node:fs";

const numbersIn = (text) => /(\d+)\.(\d+)/.exec(text).slice(1).map(Number);

/** Why this Node will not do, if it will not. The range is Vite's. */
export function nodeFault(version) {
  const [major, minor] = numbersIn(version);
  const fits = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
  return fits ? undefined : `Vite does not run on Node ${version}. Install Node 20.19, or 22.12 or later.`;
}

/** Why this Rust will not do, if it will not. `version` is what `rustc --version` prints. */
export function rustFault(version) {
  const [, needed] = /^rust-version = "(.*)"/m.exec(readFileSync("Cargo.toml", "utf8"));
  const [[major, minor], [neededMajor, neededMinor]] = [version, needed].map(numbersIn);
  const fits = major > neededMajor || (major === neededMajor && minor >= neededMinor);
  return fits ? undefined : `Rust ${major}.${minor} is too old: the tools need ${needed}. Run rustup update.`;
}
