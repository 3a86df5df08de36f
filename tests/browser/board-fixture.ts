/** A board by itself, on a map small enough to reason about. */
import type { Locator, Page } from "@playwright/test";
import type { HexshoreBoard } from "../../www/board/board.ts";
import type { Scene } from "../../www/board/scene.ts";
import type { Action } from "../../www/engine/index.ts";

export const scene: Scene = {
  board: {
    hexes: [
      { at: "a1", terrain: "forest", number: 6 },
      { at: "a2", terrain: "hills", number: 8 },
      { at: "a3", terrain: "sea", number: null },
      { at: "b1", terrain: "pasture", number: 3 },
      { at: "b2", terrain: "sea", number: null },
      { at: "b7", terrain: "gold", number: 12 },
    ],
    harbors: [{ at: "a1/NE", kind: "any" }],
    robber: "b1",
    pirate: "a3",
  },
  pieces: [
    { kind: "settlement", at: "a2:S", seat: 0 },
    { kind: "ship", at: "a2/SE", seat: 0 },
  ],
  players: [{ color: "red", name: "Ann" }],
  features: [],
  sea: "base",
  active: 0,
  phase: "main",
};

export const choices = {
  settlement: { type: "build-settlement", at: "a1:NE" },
  road: { type: "build-road", at: "a1/SE" },
  coastRoad: { type: "build-road", at: "b1/E" },
  coastShip: { type: "build-ship", at: "b1/E" },
  city: { type: "build-city", at: "a2:S" },
  sail: { type: "move-ship", from: "a2/SE", to: "b1/SE" },
} satisfies Record<string, Action>;

type Point = { x: number; y: number };
type Props = Partial<
  Pick<
    HexshoreBoard,
    "view" | "choices" | "editing" | "production" | "language" | "marked" | "recent" | "fixed"
  >
>;

export class BoardPage {
  readonly element: Locator;
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
    this.element = page.locator("hexshore-board");
  }

  async open(props: Props = {}): Promise<this> {
    await this.#page.goto("./");
    await this.#page.evaluate(async () => {
      await customElements.whenDefined("hexshore-board");
      const board = document.createElement("hexshore-board");
      const heard: unknown[] = [];
      Object.assign(board, { heard });
      board.style.cssText = "width:100vw;height:100vh";
      for (const type of ["board-choose", "board-miss", "board-stroke"] as const) {
        board.addEventListener(type, ({ detail }) => heard.push([type, detail]));
      }
      document.body.replaceChildren(board);
    });
    await this.set({ view: scene, choices: Object.values(choices), ...props });
    return this;
  }

  set(props: Props): Promise<void> {
    return this.element.evaluate(async (board: HexshoreBoard, values) => {
      Object.assign(board, values);
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    }, props);
  }

  /** The details of the events of one type that the board has sent. */
  heard(type: string): Promise<unknown[]> {
    return this.element.evaluate(
      (board: HTMLElement & { heard: [string, unknown][] }, wanted) =>
        board.heard.filter(([each]) => each === wanted).map(([, detail]) => detail),
      type,
    );
  }

  point(place: string): Promise<Point> {
    return this.element.evaluate((board: HexshoreBoard, at) => board.screenPoint(at), place);
  }

  async tap(place: string, dx = 0, dy = 0): Promise<void> {
    const { x, y } = await this.point(place);
    await this.#page.touchscreen.tap(x + dx, y + dy);
  }

  /** A hex's width on the screen. */
  async hexWidth(): Promise<number> {
    const [one, next] = [await this.point("a1"), await this.point("a2")];
    return Math.hypot(next.x - one.x, next.y - one.y);
  }

  /** Moves fingers, each along its own line. */
  async swipe(...fingers: [from: Point, to: Point][]): Promise<void> {
    const devtools = await this.#page.context().newCDPSession(this.#page);
    for (let step = 0; step <= 8; step++) {
      const touchPoints = fingers.map(([from, to], id) => ({
        id,
        x: from.x + ((to.x - from.x) * step) / 8,
        y: from.y + ((to.y - from.y) * step) / 8,
      }));
      await devtools.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.set({});
  }
}
