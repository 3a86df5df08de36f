// Tools and built engines live outside the checkout, so that a second clone reuses them.
import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { say } from "./commands.mjs";

const cacheRoot = resolve(
  process.env.HEXSHORE_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "hexshore"),
);

export const cachePath = (...parts) => join(cacheRoot, ...parts);

/** Runs `work` while no other process is working in `folder`. */
export async function exclusively(folder, work) {
  mkdirSync(folder, { recursive: true });
  const release = await acquire(folder);
  try {
    return await work();
  } finally {
    await release();
  }
}

async function acquire(folder) {
  for (let attempt = 0; ; attempt++) {
    try {
      // The holder renews its lock, so only a killed process leaves one this old.
      return await lock(folder, { stale: 60_000, update: 5_000 });
    } catch (error) {
      if (error.code !== "ELOCKED") throw error;
      if (attempt === 0) say(`Waiting for another build that is using ${folder}`);
      await sleep(1000);
    }
  }
}
