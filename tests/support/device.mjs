// One person's device in any browser, worked by real taps. The functions marked "in the page" are sent there as text.
import { setTimeout as sleep } from "node:timers/promises";

/** For Chromium: a name on a home network. Unlike localhost it is no secure context, and lacks what a phone will. */
export const HOME_NETWORK = ["--host-resolver-rules=MAP table.test localhost", "--no-proxy-server"];
/** @param {string} url */
export const onHomeNetwork = (url) => url.replace(/localhost|127\.0\.0\.1/, "table.test");

export const TABLET = { width: 1024, height: 700 };
export const PHONE = { width: 390, height: 740 };

/** Generous, because no test may depend on how busy the machine is. */
export const PATIENCE_MS = 120_000;
/** A person who means a second press in the same place leaves at least this long. */
const PAUSE = { ms: 420, pixels: 32 };
const LONG_PRESS_MS = 1000;

/** @typedef {{ x: number, y: number }} Point */

/** In the page: every match, in any shadow root. */
function all(selector, root = document) {
  const inner = [...root.querySelectorAll("*")].flatMap((each) =>
    each.shadowRoot ? all(selector, each.shadowRoot) : [],
  );
  return [...root.querySelectorAll(selector), ...inner];
}

/** In the page: the middle of a control, unless it is disabled or covered. */
function middle(control) {
  if (!control || control.matches(":disabled")) return null;
  // The board's places overlap, and it takes the nearest itself.
  const surface = control.closest(".surface");
  if (!surface) control.scrollIntoView({ block: "nearest" });
  const box = control.getBoundingClientRect();
  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  return (surface ?? control).contains(control.getRootNode().elementFromPoint(x, y)) ? { x, y } : null;
}

export class Device {
  #browser;
  #last = { x: 0, y: 0, time: 0 };

  /**
   * @param {string} name
   * @param {{ go(url: string): Promise<unknown>, run(code: string): Promise<any>, tap(point: Point): Promise<unknown>, type(text: string): Promise<unknown> }} browser
   */
  constructor(name, browser) {
    this.name = name;
    this.#browser = browser;
  }

  /**
   * Opens the site with these settings, and with nothing to wait for.
   * @param {string} url
   */
  async open(url, settings = {}) {
    // Any small file of the site gives a way to its storage.
    await this.#browser.go(new URL("icon.svg", url).href);
    const stored = JSON.stringify({ format: 1, pace: "instant", sound: false, ...settings });
    await this.run((_, text) => localStorage.setItem("hexshore:/#:settings", text), stored);
    await this.#browser.go(url);
  }

  /**
   * Runs a function in the page. Before its arguments it is given `all` and `middle`.
   * @param {(tools: { all(selector: string): any[], middle(control: unknown): Point | null }, ...args: any[]) => any} code
   */
  run(code, ...args) {
    return this.#browser.run(`(${code})({ all: ${all}, middle: ${middle} }, ...${JSON.stringify(args)})`);
  }

  /**
   * Runs it until it gives something truthy.
   * @param {string} what
   * @param {Parameters<Device["run"]>[0]} code
   */
  async until(what, code, ...args) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
      const value = await this.run(code, ...args);
      if (value) return value;
    }
    const words = ({ all }) => all("h2, p, button").map(({ textContent }) => textContent.trim());
    const shown = (await this.run(words)).filter(Boolean).join(" | ");
    throw new Error(`${this.name} gave up waiting for ${what}. It shows: ${shown}`);
  }

  /**
   * The text of the first match, once there is one.
   * @param {string} selector
   * @returns {Promise<string>}
   */
  async read(selector) {
    const first = ({ all }, wanted) => all(wanted)[0] && [all(wanted)[0].textContent.trim()];
    return (await this.until(selector, first, selector))[0];
  }

  /** @param {Point} point */
  async tap({ x, y }) {
    const last = this.#last;
    if (Math.hypot(x - last.x, y - last.y) < PAUSE.pixels)
      await sleep(Math.max(0, last.time + PAUSE.ms - Date.now()));
    await this.#browser.tap({ x, y });
    this.#last = { x, y, time: Date.now() };
  }

  /**
   * Taps the first match that can be reached, once it has come to rest.
   * @param {string} selector
   */
  async press(selector) {
    async function resting({ all, middle }, wanted) {
      const find = () => all(wanted).reduce((found, control) => found ?? middle(control), null);
      const before = find();
      for (const type of ["pointerdown", "pointerup"])
        addEventListener(type, ({ timeStamp }) => Object.assign(window, { [type]: timeStamp }), {
          capture: true,
          once: true,
        });
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      return JSON.stringify(find()) === JSON.stringify(before) && before;
    }
    // On a busy machine a driver may leave its finger down for so long that it makes no tap.
    do await this.tap(await this.until(selector, resting, selector));
    while (await this.run((_, ms) => window.pointerup - window.pointerdown >= ms, LONG_PRESS_MS));
  }

  /** @param {string[]} actions */
  async do(...actions) {
    for (const action of actions) await this.press(`[data-action="${action}"]`);
  }

  /** @param {string} text */
  type(text) {
    return this.#browser.type(text);
  }
}

/**
 * A touch screen with a browser context of its own, so that it shares no storage.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} name
 */
export async function chromiumDevice(browser, name, viewport = PHONE) {
  const context = await browser.newContext({
    viewport,
    hasTouch: true,
    reducedMotion: "reduce",
    locale: "en",
  });
  const page = await context.newPage();
  const device = new Device(name, {
    go: (url) => page.goto(url),
    run: (code) => page.evaluate(code),
    tap: ({ x, y }) => page.touchscreen.tap(x, y),
    type: (text) => page.keyboard.insertText(text),
  });
  return Object.assign(device, { page });
}

/**
 * @param {import("webdriver").Client} session
 * @param {string} name
 * @param {"touch" | "mouse"} pointerType
 */
export function webDriverDevice(session, name, pointerType) {
  const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const keys = (text) => [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
  return new Device(name, {
    go: (url) => session.navigateTo(url),
    run: (code) => session.executeScript(`return ${code}`, []),
    tap: (point) =>
      session.performActions([
        {
          type: "pointer",
          id: "pointer",
          parameters: { pointerType },
          actions: [{ type: "pointerMove", ...point }, ...press],
        },
      ]),
    type: (text) => session.performActions([{ type: "key", id: "keyboard", actions: keys(text) }]),
  });
}
