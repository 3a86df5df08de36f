import { setTimeout } from "node:timers/promises";
import { type ElementHandle, expect, type Page } from "@playwright/test";

export type Point = { x: number; y: number };

type Aim = Point & { counter: boolean };

/** A person who means a second press in the same place leaves at least this long. */
const PAUSE = { ms: 420, pixels: 32 };

/** Runs in the page: where a control is, or why it cannot be pressed. */
function aim(table: Element, selector: string): Aim | string {
  const root = table.shadowRoot;
  const board = root?.querySelector("hexshore-board");
  const target = root?.querySelector(selector) ?? board?.shadowRoot?.querySelector(selector);
  if (!root || !target) return "missing";
  if (target.matches(":disabled")) return "disabled";
  const scroller = target.closest(".content");
  if (scroller && scroller.scrollHeight > scroller.clientHeight) target.scrollIntoView({ block: "nearest" });
  const box = target.getBoundingClientRect();
  const point = {
    x: box.x + box.width / 2,
    y: box.y + box.height / 2,
    counter: target.matches("[data-counter]"),
  };
  const top = (target.getRootNode() as ShadowRoot).elementFromPoint(point.x, point.y);
  // The board's places overlap, and it takes the nearest itself.
  const surface = target.closest(".surface") ?? target;
  return surface.contains(top) ? point : `under ${top?.closest("[class]")?.outerHTML.slice(0, 120)}`;
}

/**
 * Presses the table's controls with real mouse or touch input, and counts the presses.
 * Like `locator.click` it refuses what is covered or disabled, but it does not wait two frames each time.
 */
export class Pointer {
  presses = 0;
  /** Called after every press. */
  watch: (() => Promise<void>) | undefined;
  /** Makes one press. */
  strike: (point: Point) => Promise<void>;
  readonly #table: ElementHandle<Element>;
  readonly #touch: boolean;
  #last: (Aim & { selector: string; time: number }) | undefined;

  constructor(page: Page, table: ElementHandle<Element>, touch: boolean) {
    this.#table = table;
    this.#touch = touch;
    this.strike = ({ x, y }) => (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  }

  async find(selector: string): Promise<Aim> {
    let found = await this.#table.evaluate(aim, selector);
    if (typeof found !== "string") return found;
    await expect(async () => {
      found = await this.#table.evaluate(aim, selector);
      if (typeof found === "string") throw new Error(`${selector} is ${found}`);
    }).toPass({ intervals: [20, 50, 200], timeout: 30_000 });
    return found as unknown as Aim;
  }

  async press(selector: string): Promise<void> {
    const aimed = await this.find(selector);
    const last = this.#last;
    const isNear = last && Math.hypot(aimed.x - last.x, aimed.y - last.y) < PAUSE.pixels;
    if (this.#touch && isNear && !(aimed.counter && selector === last.selector)) {
      await setTimeout(Math.max(0, last.time + PAUSE.ms - Date.now()));
    }
    await this.strike({ x: aimed.x, y: aimed.y });
    this.#last = { ...aimed, selector, time: Date.now() };
    this.presses++;
    await this.watch?.();
  }

  /** Runs a function in the page on the table's element, without looking it up again. */
  inspect<Result>(look: (table: Element, seats: number[]) => Result, seats: number[]): Promise<Result> {
    return this.#table.evaluate(look, seats);
  }

  /** Lets go of the table, so that the page can forget it. */
  dispose(): Promise<void> {
    return this.#table.dispose();
  }

  has(selector: string): Promise<boolean> {
    return this.#table.evaluate(({ shadowRoot }, wanted) => {
      const roots = [shadowRoot, shadowRoot?.querySelector("hexshore-board")?.shadowRoot];
      return roots.some((root) => root?.querySelector(wanted));
    }, selector);
  }
}
