// The package as its users get it, installed outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { root } from "../../scripts/commands.mjs";
import { findChromium, findProgram } from "../../scripts/find-program.mjs";
import { chromiumDevice, HOME_NETWORK, onHomeNetwork, TABLET } from "../support/device.mjs";
import { gather, invite, playToTheEnd } from "../support/evening.mjs";
import { Host, hostPage } from "../support/host.mjs";
import { PEOPLE, placePiece } from "../support/placing.mjs";
import { startServer } from "../support/server.mjs";

const A_WIN = /wins with 1[4-9] points/;
const GAME = `<hexshore-game ${PEOPLE}></hexshore-game>`;

const scratch = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "hexshore-package-")));
const browser = await chromium.launch({ executablePath: findChromium(), args: HOME_NETWORK });
after(async () => {
  await browser.close();
  fs.rmSync(scratch, { recursive: true });
});

/** A user's shell: without the settings that `npm run` hands down to this test. */
const userEnv = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("npm_")));
const run = ([program, ...args], cwd, env = userEnv) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8" });

/** An environment whose PATH has Node, npm and a shell, and so no Rust. */
function withoutRust() {
  const bin = fs.mkdtempSync(join(scratch, "bin-"));
  for (const name of ["node", "npm", "sh"]) fs.symlinkSync(findProgram(name), join(bin, name));
  return { ...userEnv, PATH: bin };
}

const sources = {
  "the tarball of npm pack, with no Rust"(project) {
    run(["npm", "pack", "--pack-destination", project], root);
    const tarball = fs.readdirSync(project).find((name) => name.endsWith(".tgz"));
    run(["npm", "install", `./${tarball}`], project, withoutRust());
  },
  "a git URL of the last commit"(project) {
    run(["npm", "install", `git+${pathToFileURL(root)}`], project);
  },
};

for (const [source, install] of Object.entries(sources)) {
  describe(`installed from ${source}`, () => {
    const project = fs.mkdtempSync(join(scratch, "project-"));
    const write = (name, text) => fs.writeFileSync(join(project, name), text);
    before(() => {
      write("package.json", JSON.stringify({ private: true, type: "module" }));
      fs.copyFileSync("examples/bot-game.js", join(project, "bot-game.js"));
      install(project);
    });

    async function visit(t, folder, path) {
      const host = await Host.start({ "/": folder });
      t.after(() => host.stop());
      return open(t, host.origin + path);
    }

    test("it plays a whole game in Node", () => {
      assert.match(run(["node", "bot-game.js"], project, withoutRust()), A_WIN);
    });

    test("the engine exports only its public names", async () => {
      write("names.js", `console.log(Object.keys(await import("hexshore/engine")).join(" "));`);
      const names = run(["node", "names.js"], project).trim();
      assert.equal(names, "Game checkScenario default scenarioToml scenarios suggest winChances");
    });

    test("its types accept a right call and refuse a wrong one", () => {
      const files = ["typed-use.ts", "typed-element.ts"];
      for (const file of files) fs.copyFileSync(join("tests/package", file), join(project, file));
      const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
      run([join(root, "node_modules/.bin/tsc"), ...options, ...files], project);
    });

    test("a server-rendered site can import the element", () => {
      write("server.js", `console.log(Object.keys(await import("hexshore")).join(" "));`);
      assert.equal(run(["node", "server.js"], project).trim(), "HexshoreGame");
    });

    async function open(t, url) {
      const page = await browser.newPage();
      t.after(() => page.close());
      await page.goto(url);
      return page;
    }

    function serve(t) {
      const command = [findProgram("npx"), "--no", "--", "hexshore", "--port", "0"];
      return startServer(t, command, /--host/, { cwd: project, env: withoutRust() });
    }

    test("npx hexshore serves the game", async (t) => {
      const page = await open(t, (await serve(t)).url);
      await page.locator("[data-action=start]").click();
      await placePiece(page.locator("hexshore-game"));
    });

    // Once is enough, since both sources give the same files.
    if (source.includes("tarball")) {
      test("a tablet and three phones play to the end through its relay", async (t) => {
        const site = onHomeNetwork((await serve(t)).url);
        const tablet = await chromiumDevice(browser, "Host", TABLET);
        const phones = await Promise.all(["Ann", "Ben", "Cho"].map((name) => chromiumDevice(browser, name)));
        t.after(() => Promise.all([tablet, ...phones].map(({ page }) => page.context().close())));
        await gather(tablet, phones, await invite(tablet, site, "together"));
        await playToTheEnd(tablet, phones);
      });
    }

    for (const version of [7, 8]) {
      test(`it plays under the dev server of Vite ${version}, with nothing configured`, async (t) => {
        run(["npm", "install", "--ignore-scripts", `vite@${version}`], project);
        write(
          "dev.js",
          `import "hexshore"; import init from "hexshore/engine"; await init(); document.title = "Ready";`,
        );
        write("index.html", hostPage(GAME, "./dev.js"));
        const command = ["node", "node_modules/vite/bin/vite.js", "--port", "0"];
        const { url } = await startServer(t, command, /localhost:\d+\//, { cwd: project, env: userEnv });
        const page = await open(t, url);
        await page.waitForFunction(() => document.title === "Ready");
        await placePiece(page.locator("hexshore-game"));
      });
    }

    test("its element plays in a plain page", async (t) => {
      write("plain.html", hostPage(GAME, "node_modules/hexshore/dist/embed/hexshore.js"));
      await placePiece((await visit(t, project, "/plain.html")).locator("hexshore-game"));
    });

    test("through a bundler, the engine plays a whole game and the element plays", async (t) => {
      write("main.js", `import "hexshore"; import { result } from "./bot-game.js"; document.title = result;`);
      write("index.html", hostPage(GAME, "./main.js"));
      await build({ root: project, configFile: false, logLevel: "error" });
      const page = await visit(t, join(project, "dist"), "/");
      await page.waitForFunction(() => document.title !== "A host", null, { timeout: 150_000 });
      assert.match(await page.title(), A_WIN);
      await placePiece(page.locator("hexshore-game"));
    });
  });
}
