/** Motion that shows what just happened. None of it changes what the board shows at rest, or takes a tap. */

import { render } from "lit";
import { animateLater, reducedMotion } from "../art/motion.ts";
import { cream, ink, playerPaint } from "../art/palette.ts";
import { type Drawing, layers, line, oval, put, tone, toward, xy } from "../art/picture.ts";
import { ROLL_MS } from "../art/roll.ts";
import type { GameEvent, Seat } from "../engine/index.ts";
import { type Effects, type Pose, STAMP } from "./feature.ts";
import { keyOf, type Point } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { standing } from "./pieces.ts";
import { colorOf, type Scene } from "./scene.ts";
import { sprite } from "./sprite.ts";

/** The dice come to rest first. */
const AFTER_DICE_MS = ROLL_MS - 100;

const ORIGIN = { x: 0, y: 0 };
const RIPPLE: Pose[] = [{ scale: 0.5 }, { opacity: 0, scale: 1.9 }];
const PULSE: Pose[] = [0, 1, 0.4, 1, 0].map((opacity) => ({ opacity }));
const BURST: Pose[] = [
  { opacity: 0, scale: 0.3 },
  { at: 0.25, degrees: 8 },
  { opacity: 0, scale: 1.35, degrees: 30 },
];

const CROSS = "M-50-50L50 50M50-50L-50 50";
const RAYS = Array.from(
  { length: 12 },
  (_, i) => `M${xy(toward(ORIGIN, i * 30, 62))}L${xy(toward(ORIGIN, i * 30, i % 2 ? 92 : 116))}`,
).join("");

/** The kinds of motion that the board has. Each is a sprite's transform and opacity, which cost no painting. */
class BoardEffects implements Effects {
  readonly layout: Layout;
  readonly #root: ShadowRoot;
  readonly #scene: Scene;
  readonly #before: Scene;

  constructor(root: ShadowRoot, scene: Scene, before: Scene, layout: Layout) {
    this.#before = before;
    this.#root = root;
    this.#scene = scene;
    this.layout = layout;
  }

  async play(drawing: Drawing, point: Point, poses: Pose[], duration: number, delay = 0): Promise<void> {
    const holder = document.createElement("div");
    render(sprite(drawing, point, this.layout), holder);
    this.#root.querySelector(".effects")?.append(holder);
    const keyframes = poses.map(({ opacity = 1, scale = 1, x = 0, y = 0, degrees = 0, at = null }) => ({
      opacity,
      transform: `translate(${x}%, ${y}%) rotate(${degrees}deg) scale(${scale})`,
      offset: at,
      easing: "ease-out",
    }));
    const drawn = holder.querySelector("svg");
    await Promise.allSettled([drawn && animateLater(drawn, keyframes, { duration, delay }).finished]);
    holder.remove();
  }

  ripple(at: string, color = "#fff"): void {
    void this.play(line(color, 5, oval(0, 0, 40)), this.layout.pointOf(at), RIPPLE, 650);
  }

  burst(point: Point, seat: Seat, delay = 0): void {
    const { main } = playerPaint[colorOf(this.#scene, seat)];
    void this.play(layers(line(cream, 14, RAYS), line(main, 8, RAYS)), point, BURST, 1300, delay);
  }

  /** Lights the hexes that produce, all in one sprite. */
  glow(hexes: string[]): void {
    const faces = hexes.map((hex) => this.layout.outline(hex, 92)).join("");
    void this.play(
      layers(tone("#ffffff59", faces), line("#fff", 8, faces)),
      ORIGIN,
      PULSE,
      1400,
      AFTER_DICE_MS,
    );
  }

  /** Crosses out the hex on which the robber has stopped a roll. */
  block(hex: string): void {
    const cross = layers(line(cream, 26, CROSS), line(ink, 14, CROSS));
    void this.play(cross, this.layout.pointOf(hex), PULSE, 1400, AFTER_DICE_MS);
  }

  /** Presses a new piece on to the board. */
  stamp(at: string): void {
    void this.#movePiece(at, this.#pieceAt(this.#scene, at), STAMP, 320);
  }

  sail(from: string, to: string): Promise<void> {
    const [start, end] = [this.layout.berth(from), this.layout.berth(to)];
    return this.arrive(to, [{ x: start.x - end.x, y: start.y - end.y }, {}], 600);
  }

  arrive(at: string, poses: Pose[], duration: number): Promise<void> {
    return this.#hiding(at, this.#movePiece(at, this.#pieceAt(this.#scene, at), poses, duration));
  }

  async depart(at: string, poses: Pose[], duration: number, delay = 0): Promise<void> {
    const former = this.#pieceAt(this.#before, at);
    if (former && former.name !== this.#pieceAt(this.#scene, at)?.name)
      await this.#hiding(at, this.#movePiece(at, former, poses, duration, delay));
  }

  #pieceAt(scene: Scene, at: string) {
    return standing(scene, this.layout).find(({ key }) => key === keyOf(at));
  }

  async #hiding(at: string, motion: Promise<void>): Promise<void> {
    const resting = this.#root.querySelector(`[data-piece="${keyOf(at)}"]`);
    resting?.setAttribute("visibility", "hidden");
    await motion;
    resting?.removeAttribute("visibility");
  }

  /** Moves a copy of a piece about its place. */
  async #movePiece(
    at: string,
    piece: { draw(): Drawing } | undefined,
    poses: Pose[],
    duration: number,
    delay = 0,
  ): Promise<void> {
    const point = this.layout.pointOf(at);
    if (piece) await this.play(put(piece.draw(), -point.x, -point.y), point, poses, duration, delay);
  }
}

/** `before` is the scene that the events have changed. */
export function playEffects(
  root: ShadowRoot,
  scene: Scene,
  before: Scene,
  layout: Layout,
  events: readonly GameEvent[],
): void {
  if (reducedMotion()) return;
  const effects = new BoardEffects(root, scene, before, layout);
  const producing = new Set(events.flatMap((event) => (event.type === "produced" ? event.hex : [])));
  if (producing.size > 0) effects.glow([...producing]);
  const blocked = events.find((event) => event.type === "production-blocked");
  if (blocked) effects.block(blocked.hex);

  for (const event of events) {
    if (event.type === "built") effects.stamp(event.at);
    else if (event.type === "ship-moved") void effects.sail(event.from, event.to);
    else if ("at" in event) effects.ripple(event.at);
    for (const feature of scene.features) feature.animate?.(event, effects);
  }
}
