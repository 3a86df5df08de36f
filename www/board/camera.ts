import { clearing, type Disc } from "./clearing.ts";
import type { Box, Point } from "./geometry.ts";

/** Pixels to a board unit when zoomed right in: a hex is then some 280 px wide. */
const CLOSEST = 1.6;
/** Below this scale a hex is under 66 px wide. */
const SMALL = 0.38;
/** Below this one it is under 38 px. */
const TINY = 0.22;
const SETTLE_MS = 160;
const GLIDE = { duration: 220, easing: "ease-out" };

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

/** Which part of the board is in view. It moves `world` by a transform, so a gesture paints nothing. */
export class Camera {
  width = 0;
  height = 0;
  /** What lies over the view. */
  covers: readonly Box[] = [];
  #box: Box = { x: 0, y: 0, width: 1, height: 1 };
  #marks: readonly Disc[] = [];
  /** The part of the view that the map is fitted to. */
  #frame: Box = { x: 0, y: 0, width: 0, height: 0 };
  #zoom = 1;
  #center: Point = { x: 0, y: 0 };
  #world?: HTMLElement;
  /** The scale at which the world was last laid out; between gestures it is `scale`. */
  #drawnScale = 1;
  #settling?: ReturnType<typeof setTimeout>;
  readonly #onMove: () => void;

  constructor(onMove: () => void) {
    this.#onMove = onMove;
  }

  get #fitScale(): number {
    return Math.min(this.#frame.width / this.#box.width, this.#frame.height / this.#box.height) || 1;
  }

  /** Pixels to a board unit. */
  get scale(): number {
    return this.#fitScale * this.#zoom;
  }

  get zoomed(): boolean {
    return this.#zoom > 1.01;
  }

  get middle(): Point {
    const { x, y, width, height } = this.#frame;
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** `marks` are the things of the map that must stay in sight. */
  attach(world: HTMLElement, box: Box, marks: readonly Disc[]): void {
    this.#marks = marks;
    if (world === this.#world && JSON.stringify(box) === JSON.stringify(this.#box)) return;
    [this.#world, this.#box] = [world, box];
    this.#reframe();
    this.fit();
  }

  resize(width: number, height: number, covers = this.covers): void {
    [this.width, this.height, this.covers] = [width, height, covers];
    this.#reframe();
    this.#move(true);
  }

  /** As `resize`, but the map is seen to travel. A view that gains or loses height does so at its top. */
  glide(width: number, height: number, covers: readonly Box[]): void {
    const [{ x, y }, scale, grown] = [this.toView(this.#box), this.scale, height - this.height];
    const isSameView = Math.abs(width - this.width) < 1;
    this.resize(width, height, covers);
    const transform = `translate(${x}px,${y + grown}px) scale(${scale / this.scale})`;
    if (isSameView) this.#world?.animate({ transform, offset: 0 }, GLIDE);
  }

  #reframe(): void {
    const view = { x: 0, y: 0, width: this.width, height: this.height };
    this.#frame = clearing(view, this.covers, this.#box, this.#marks);
  }

  toView({ x, y }: Point): Point {
    return {
      x: (x - this.#center.x) * this.scale + this.middle.x,
      y: (y - this.#center.y) * this.scale + this.middle.y,
    };
  }

  toBoard({ x, y }: Point): Point {
    return {
      x: (x - this.middle.x) / this.scale + this.#center.x,
      y: (y - this.middle.y) / this.scale + this.#center.y,
    };
  }

  fit(): void {
    this.#zoom = 1;
    this.#move(true);
  }

  pan(dx: number, dy: number): void {
    this.#center = { x: this.#center.x - dx / this.scale, y: this.#center.y - dy / this.scale };
    this.#move();
  }

  /** Zooms about a point of the view, which stays where it is. */
  zoomBy(factor: number, about = this.middle): void {
    const held = this.toBoard(about);
    this.#zoom = clamp(this.#zoom * factor, 1, Math.max(2, CLOSEST / this.#fitScale));
    const moved = this.toView(held);
    this.pan(about.x - moved.x, about.y - moved.y);
  }

  /** Pans no further than it must to show a point of the board. */
  reveal(point: Point): void {
    const { x, y } = this.toView(point);
    const { x: left, y: top, width, height } = this.#frame;
    if (this.zoomed)
      this.pan(clamp(x, left + 70, left + width - 70) - x, clamp(y, top + 70, top + height - 70) - y);
  }

  #move(settle = false): void {
    const box = this.#box;
    const within = (value: number, from: number, size: number, view: number) => {
      const play = Math.max(0, (size - view / this.scale) / 2);
      return clamp(value, from + size / 2 - play, from + size / 2 + play);
    };
    this.#center = {
      x: within(this.#center.x, box.x, box.width, this.#frame.width),
      y: within(this.#center.y, box.y, box.height, this.#frame.height),
    };
    const style = this.#world?.style;
    if (!style) return;
    clearTimeout(this.#settling);
    if (settle) {
      this.#drawnScale = this.scale;
      style.width = `${box.width * this.scale}px`;
      style.height = `${box.height * this.scale}px`;
      style.setProperty("--enlarge", clamp(0.36 / this.scale, 1, 1.3).toFixed(2));
      this.#world?.classList.toggle("small", this.scale < SMALL);
      this.#world?.classList.toggle("tiny", this.scale < TINY);
    } else if (this.scale !== this.#drawnScale) {
      this.#settling = setTimeout(() => this.#move(true), SETTLE_MS);
    }
    const { x, y } = this.toView(box);
    style.transform = `translate(${Math.round(x)}px,${Math.round(y)}px) scale(${this.scale / this.#drawnScale})`;
    this.#onMove();
  }
}
