import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { strictPolicy } from "../../scripts/policy.mjs";
import { Host, hostPage } from "../support/host.mjs";
import { PEOPLE, piecesIn, WITH_BOTS } from "../support/placing.mjs";
import { browsers, until } from "./browsers.mjs";

const PLACE = "[data-at]";
const DOUBLE_CLICK_MS = 400;

/** Runs in the page: the middle of the first match for `selector` in any shadow root, scrolled into view. */
async function middleOf(selector) {
  const find = (root) =>
    root.querySelector(selector) ??
    [...root.querySelectorAll("*")].map(({ shadowRoot }) => shadowRoot && find(shadowRoot)).find(Boolean);
  const found = find(document);
  if (!found) return null;
  // A new board learns its size in its first frame, and until then its places lie elsewhere.
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  if (!found.isConnected) return null;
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

/** Runs in the page: a disk that notes the last save to reach it, and hangs once `stalled` is set. */
function useStallingDisk() {
  const { get, put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (typeof value === "string")
      this.transaction.addEventListener("complete", () => {
        window.stored = value;
      });
    return put.call(this, value, key);
  };
  IDBObjectStore.prototype.get = function (key) {
    if (!window.stalled || this.transaction.mode !== "readwrite") return get.call(this, key);
    const stayBusy = () => get.call(this, key).addEventListener("success", stayBusy);
    stayBusy();
    window.writing = true;
    return {};
  };
}

/** Defines the tests for one of `browsers`. */
export function playIn(name) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await browsers[name]();
    });
    after(() => browser?.close());

    const inPage = (code, ...args) => browser.session.executeScript(`return (${code})(...arguments)`, args);
    const find = (selector) => until(selector, () => inPage(middleOf, selector));
    const pieces = async () => piecesIn(await inPage(() => document.querySelector("hexshore-game").save?.()));

    async function click(selector, times = 1) {
      const press = [
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      const actions = [
        { type: "pointerMove", ...(await find(selector)) },
        ...Array(times).fill(press).flat(),
      ];
      await browser.session.performActions([{ type: "pointer", id: "mouse", actions }]);
    }

    async function placePiece() {
      await find(PLACE);
      const { length } = await pieces();
      await click(PLACE);
      await until("the piece", async () => (await pieces()).length > length);
    }

    /** In place of the driver's refresh, which in Firefox is forced, and so goes round the service worker. */
    async function leaveAndReturn() {
      const url = await browser.session.getUrl();
      await browser.session.navigateTo("about:blank");
      await browser.session.navigateTo(url);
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
      await inPage(useStallingDisk);
      await click("[data-action=start]");
      await placePiece();
      await placePiece();
      await find(PLACE);
      const placed = await pieces();
      await until("the offline copy", () => inPage(() => navigator.serviceWorker.controller !== null));
      host.stop();

      await until(
        "the save",
        async () => piecesIn(await inPage(() => window.stored)).length === placed.length,
      );
      await leaveAndReturn();
      await find(PLACE);
      assert.deepEqual(await pieces(), placed);
      await placePiece();
      mkdirSync("test-results", { recursive: true });
      writeFileSync(`test-results/${name}.png`, await browser.session.takeScreenshot(), "base64");
    });

    test("a page left in the middle of a save does not lock the next visit out", async (t) => {
      const host = await Host.start({ "/": "dist" });
      t.after(() => host.stop());
      host.files["/index.html"] = hostPage(`<hexshore-game ${PEOPLE}></hexshore-game>`);
      await browser.session.navigateTo(host.origin);
      await inPage(useStallingDisk);
      await placePiece();
      await until("the save", async () => piecesIn(await inPage(() => window.stored)).length === 1);
      await inPage(() => {
        window.stalled = true;
      });
      await placePiece();
      await until("the next save to begin", () => inPage(() => window.writing));

      await leaveAndReturn();
      await find(PLACE);
      assert.equal((await pieces()).length, 1);
    });

    test("the editor has bots test a map, which then plays", async (t) => {
      const host = await Host.start({ "/": "dist/site" });
      t.after(() => host.stop());
      await browser.session.navigateTo(host.origin);
      await click("[data-action=edit]");
      await find("[data-action=problems][data-problems='0']");
      await click("[data-action=test]");
      await find("[data-report=wins] li");
      await click("[data-action=play]");
      await find("input[value=custom]:checked");
      await click("[data-action=start]");
      await placePiece();
    });

    for (const [build, address] of [
      ["the site", (host) => host.origin],
      ["the single file", () => pathToFileURL("dist/hexshore.html").href],
    ]) {
      test(`in ${build}, a reload keeps the screen and Back goes up one`, async (t) => {
        const host = await Host.start({ "/": "dist/site" });
        t.after(() => host.stop());
        const { session } = browser;
        await session.navigateTo("about:blank");
        await session.navigateTo(address(host));
        await click("[data-action=editor]");
        await find("[data-action=maps]");
        await session.refresh();
        await click("[data-action=maps]");
        await find("hexshore-sheet");
        await session.back();
        await until("the sheet to close", async () => !(await inPage(middleOf, "hexshore-sheet")));
        await find("hexshore-editor");
        await session.back();

        await click("[data-action=start]");
        await placePiece();
        await session.back();
        await find("[data-action=resume]");
        await session.back();
        await until("the page before", async () => (await session.getUrl()) === "about:blank");
      });
    }

    /** Says whether the page got a double click. On a busy machine a driver's two clicks can lie too far apart. */
    async function doubleClick(selector) {
      await inPage(() => {
        window.releases = [];
        window.onmouseup = ({ timeStamp }) => window.releases.push(timeStamp);
      });
      await click(selector, 2);
      const [first, second] = await until("both clicks", () =>
        inPage(() => releases.length === 2 && releases),
      );
      return second - first <= DOUBLE_CLICK_MS;
    }

    test("a double click places one piece, and a double click on Undo takes one back", async (t) => {
      const host = await Host.start({ "/": "dist" });
      t.after(() => host.stop());
      let games = 0;
      await until("double clicks that are quick enough", async () => {
        const path = `/${++games}.html`;
        host.files[path] = hostPage(`<hexshore-game ${PEOPLE}></hexshore-game>`);
        await browser.session.navigateTo(host.origin + path);
        await placePiece();
        // The next player's places come up under the pointer, and so would their Undo.
        for (const [selector, count] of [
          [PLACE, 2],
          ["[data-action=undo]", 1],
        ]) {
          if (!(await doubleClick(selector))) return false;
          await until(`${count} pieces`, async () => (await pieces()).length === count);
          await find(PLACE);
          assert.equal((await pieces()).length, count);
        }
        return true;
      });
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
