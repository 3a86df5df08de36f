/** Bundlers that copy no files, with nothing configured: their one script must be the whole game. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { build } from "esbuild";
import { rollup } from "rollup";
import { strictPolicy } from "../../../scripts/policy.mjs";
import { hostPage } from "../../support/host.mjs";
import { placePiece, WITH_BOTS } from "../../support/placing.mjs";
import { test } from "./fixtures.ts";

const ENTRY = `
  import "hexshore";
  import init, { Game } from "hexshore/engine";
  init().then(() => console.log(Game.create({ scenario: "base", players: 4 }).view(null).phase));`;

async function byEsbuild(platform?: "node"): Promise<string> {
  const stdin = { contents: ENTRY, resolveDir: "." };
  const { outputFiles, warnings } = await build({ stdin, bundle: true, write: false, platform });
  expect(warnings).toEqual([]);
  return outputFiles.map(({ text }) => text).join("");
}

/** Rollup by itself knows nothing of packages, so it is told what package.json says. */
async function byRollup(): Promise<string> {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  const packages = {
    name: "packages",
    resolveId: (id: string) =>
      id === "entry"
        ? id
        : id.startsWith("hexshore")
          ? resolve(exports[id.replace("hexshore", ".")].default)
          : null,
    load: (id: string) => (id === "entry" ? ENTRY : null),
  };
  const { output } = await (await rollup({ input: "entry", plugins: [packages] })).generate({});
  return output[0].code;
}

for (const [name, bundle] of [
  ["esbuild @quick", byEsbuild],
  ["Rollup @full", byRollup],
] as const) {
  test(`the element and the engine play from one script of ${name}`, async ({
    page,
    otherHost,
    complaints,
  }) => {
    otherHost.headers["content-security-policy"] = strictPolicy();
    otherHost.files["/main.js"] = await bundle();
    otherHost.files["/index.html"] = hostPage(`<hexshore-game ${WITH_BOTS}></hexshore-game>`, "/main.js");
    const engineStarted = page.waitForEvent("console", (message) => message.text() === "setup");
    await page.goto(otherHost.origin);
    await engineStarted;
    await placePiece(page.locator("hexshore-game"));
    expect(complaints).toEqual([]);
  });
}

test("the engine runs from one script that esbuild made for Node", async () => {
  expect(execFileSync(process.execPath, { input: await byEsbuild("node"), encoding: "utf8" })).toBe(
    "setup\n",
  );
});
