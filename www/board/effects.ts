/** Motion that shows what just happened. None of it changes what the board shows at rest. */

import { render } from "lit";
import { reducedMotion } from "../art/motion.ts";
import { type Drawing, hexPath, layers, line, oval, tone } from "../art/picture.ts";
import type { GameEvent } from "../engine/index.ts";
import { keyOf, pointOf } from "./geometry.ts";
import type { Scene } from "./scene.ts";

/** The dice come to rest first. */
const AFTER_DICE_MS = 380;

type Frame = [opacity: number, scale: number];

const RIPPLE: Frame[] = [
  [1, 0.5],
  [0, 1.9],
];
const PULSE: Frame[] = [
  [0, 0.94],
  [1, 1.03],
  [0.4, 1],
  [1, 1.03],
  [0, 1],
];

const face = hexPath({ x: 0, y: 0 }, 94);
const glow = layers(tone("#fff7c866", face), line("#fff3a6", 8, face));

/** The kinds of motion that the board has. */
export class Effects {
  readonly #root: ShadowRoot;

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  /** Shows a drawing at a place for a moment. */
  flash(drawing: Drawing, at: string, frames: Frame[], duration: number, delay = 0): void {
    const { x, y } = pointOf(at);
    const group = document.createElementNS("http://www.w3.org/2000/svg", "g");
    this.#root.querySelector(".effects")?.append(group);
    render(drawing, group);
    const keyframes = frames.map(([opacity, scale]) => ({
      opacity,
      transform: `translate(${x}px,${y}px) scale(${scale})`,
    }));
    const motion = group.animate(keyframes, { duration, delay, fill: "both", easing: "ease-out" });
    motion.onfinish = motion.oncancel = () => group.remove();
  }

  ripple(at: string, color = "#fff"): void {
    this.flash(line(color, 5, oval(0, 0, 40)), at, RIPPLE, 650);
  }

  /** Brings the piece at a place in from an offset. */
  arrive(at: string, dx: number, dy: number, duration: number): void {
    this.#root
      .querySelector(`[data-piece="${keyOf(at)}"]`)
      ?.animate([{ transform: `translate(${dx}px,${dy}px)` }, { transform: "none" }], {
        duration,
        easing: "cubic-bezier(.3,0,.4,1.25)",
      });
  }
}

export function playEffects(root: ShadowRoot, { features }: Scene, events: readonly GameEvent[]): void {
  if (reducedMotion()) return;
  const effects = new Effects(root);
  const producing = new Set(events.flatMap((event) => (event.type === "produced" ? event.hex : [])));
  for (const hex of producing) effects.flash(glow, hex, PULSE, 1400, AFTER_DICE_MS);

  for (const event of events) {
    if (event.type === "built") effects.arrive(event.at, 0, -34, 240);
    if (event.type === "ship-moved") {
      const [from, to] = [pointOf(event.from), pointOf(event.to)];
      effects.arrive(event.to, from.x - to.x, from.y - to.y, 600);
    }
    for (const feature of features) feature.animate?.(event, effects);
    if ("at" in event) effects.ripple(event.at);
  }
}
