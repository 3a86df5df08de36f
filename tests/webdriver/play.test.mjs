import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { strictPolicy } from "../../scripts/policy.mjs";
import { Host, hostPage } from "../support/host.mjs";
import { piecesIn, WITH_BOTS } from "../support/placing.mjs";
import { browsers, until } from "./browsers.mjs";

const PLACE = "[data-at]";

/** Runs in the page: the middle of the first match for `selector` in any shadow root, scrolled into view. */
function middleOf(selector) {
  const find = (root) =>
    root.querySelector(selector) ??
    [...root.querySelectorAll("*")].map(({ shadowRoot }) => shadowRoot && find(shadowRoot)).find(Boolean);
  const found = find(document);
  if (!found) return null;
  found.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = found.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** Runs in the page: counts the answers from workers that start later. */
function countWorkerReplies() {
  window.workerReplies = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", () => window.workerReplies++);
    }
  };
}

for (const [name, launch] of Object.entries(browsers)) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await launch();
    });
    after(() => browser?.close());

    const inPage = (code, ...args) => browser.session.executeScript(`return (${code})(...arguments)`, args);
    const find = (selector) => until(selector, () => inPage(middleOf, selector));
    const pieces = async () => piecesIn(await inPage(() => document.querySelector("hexshore-game").save?.()));

    async function click(selector) {
      const actions = [
        { type: "pointerMove", ...(await find(selector)) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await browser.session.performActions([{ type: "pointer", id: "mouse", actions }]);
    }

    async function placePiece() {
      await find(PLACE);
      const { length } = await pieces();
      await click(PLACE);
      await until("the piece", async () => (await pieces()).length > length);
    }

    /** Starts a game with bots in the element on the page, and plays its first round. */
    async function playWithBots() {
      await find("[data-action=start]");
      await inPage(countWorkerReplies);
      await inPage((markup) => {
        document.querySelector("hexshore-game").outerHTML = markup;
      }, `<hexshore-game ${WITH_BOTS}></hexshore-game>`);
      await placePiece();
      await placePiece();
      await until("the bots' pieces", async () => (await pieces()).length >= 6);
      assert.ok((await inPage(() => window.workerReplies)) > 0);
    }

    test("the site starts a game, places by clicks, reloads with no network and plays on", async (t) => {
      const host = await Host.start({ "/games/hexshore/": "dist/site" });
      t.after(() => host.stop());
      await browser.session.navigateTo(`${host.origin}/games/hexshore/`);
      await click("[data-action=start]");
      await placePiece();
      await placePiece();
      await find(PLACE);
      const placed = await pieces();
      await until("the offline copy", () => inPage(() => navigator.serviceWorker.controller !== null));
      host.stop();

      // Firefox's driver refreshes by force, which goes round the service worker.
      const url = await browser.session.getUrl();
      await browser.session.navigateTo("about:blank");
      await browser.session.navigateTo(url);
      await find(PLACE);
      assert.deepEqual(await pieces(), placed);
      await placePiece();
      mkdirSync("test-results", { recursive: true });
      writeFileSync(`test-results/${name}.png`, await browser.session.takeScreenshot(), "base64");
    });

    test("the single file plays against bots from file://", async () => {
      await browser.session.navigateTo(pathToFileURL("dist/hexshore.html").href);
      await playWithBots();
    });

    test("the element plays against bots from another origin, under the strict policy", async (t) => {
      const [files, page] = [await Host.start({ "/": "dist/embed" }), await Host.start()];
      t.after(() => [files.stop(), page.stop()]);
      files.headers["access-control-allow-origin"] = "*";
      files.types[".wasm"] = "text/plain";
      page.headers["content-security-policy"] = strictPolicy(files.origin);
      page.files["/index.html"] = hostPage("<hexshore-game></hexshore-game>", `${files.origin}/hexshore.js`);
      await browser.session.navigateTo(page.origin);
      await playWithBots();
    });
  });
}
