import type { CDPSession, Page } from "@playwright/test";
import type { Point } from "./pointer.ts";

type Touch = Point & { id: number };

/** One to a page, so that its time never runs backwards. */
const byPage = new WeakMap<Page, Fingers>();

/**
 * Several fingers on the glass, which Playwright's touchscreen cannot do. Their touches carry times of their own,
 * so a double tap is one however busy the machine is.
 */
export class Fingers {
  readonly #device: CDPSession;
  readonly #down = new Map<number, Touch>();
  #time = 0;

  private constructor(device: CDPSession) {
    this.#device = device;
  }

  static async on(page: Page): Promise<Fingers> {
    const fingers = byPage.get(page) ?? new Fingers(await page.context().newCDPSession(page));
    byPage.set(page, fingers);
    return fingers;
  }

  /** Lets time pass before the next touch. */
  pause(ms = 1000): void {
    this.#time = Math.max(this.#time, Date.now()) + ms;
  }

  async land(...points: Point[]): Promise<number[]> {
    const ids = points.map(({ x, y }) => {
      const id = Math.max(0, ...this.#down.keys()) + 1;
      this.#down.set(id, { x, y, id });
      return id;
    });
    await this.#send("touchStart", [...this.#down.values()]);
    return ids;
  }

  async slide(ids: number[], shifts: Point[]): Promise<void> {
    for (const [index, id] of ids.entries()) {
      const [touch, shift] = [this.#down.get(id), shifts[index]];
      if (touch && shift) this.#down.set(id, { id, x: touch.x + shift.x, y: touch.y + shift.y });
    }
    await this.#send("touchMove", [...this.#down.values()]);
  }

  /** `after` is the time since the last touch, however long the test has taken. */
  async lift(ids = [...this.#down.keys()], after = 0): Promise<void> {
    this.#time += after;
    const lifted = ids.flatMap((id) => this.#down.get(id) ?? []);
    for (const id of ids) this.#down.delete(id);
    if (lifted.length > 0) await this.#send("touchEnd", this.#down.size > 0 ? lifted : []);
  }

  /** One tap with each of several fingers, at the same moment. */
  async tap(...points: Point[]): Promise<void> {
    this.pause();
    await this.lift(await this.land(...points));
  }

  async doubleTap(point: Point, gap = 150): Promise<void> {
    await this.tap(point);
    this.#time += gap;
    await this.lift(await this.land({ x: point.x + 3, y: point.y - 2 }));
  }

  async #send(type: "touchStart" | "touchMove" | "touchEnd", touchPoints: Touch[]): Promise<void> {
    if (this.#time === 0) this.pause();
    this.#time += 20;
    await this.#device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: this.#time / 1000 });
  }
}
