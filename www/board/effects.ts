/** Motion that shows what just happened. None of it changes what the board shows at rest. */
import { render } from "lit";
import { reducedMotion } from "../art/motion.ts";
import { ground } from "../art/palette.ts";
import { type Drawing, layers, line, oval, tone } from "../art/picture.ts";
import type { GameEvent } from "../engine.ts";
import { hexPath, keyOf, type Point, pointOf } from "./geometry.ts";

const ORIGIN = { x: 0, y: 0 };
/** The dice come to rest first. */
const AFTER_DICE_MS = 380;

export function playEffects(root: ShadowRoot, events: readonly GameEvent[]): void {
  const stage = root.querySelector(".effects");
  if (!stage || reducedMotion()) return;

  const flash = (
    drawing: Drawing,
    { x, y }: Point,
    steps: [opacity: number, scale: number][],
    duration: number,
    delay = 0,
  ) => {
    const group = stage.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "g"));
    render(drawing, group);
    const frames = steps.map(([opacity, scale]) => ({
      opacity,
      transform: `translate(${x}px,${y}px) scale(${scale})`,
    }));
    const motion = group.animate(frames, { duration, delay, fill: "both", easing: "ease-out" });
    motion.onfinish = motion.oncancel = () => group.remove();
  };
  const ripple = (at: string, color = "#fff") =>
    flash(
      line(color, 5, oval(0, 0, 40)),
      pointOf(at),
      [
        [1, 0.5],
        [0, 1.9],
      ],
      650,
    );
  const arrive = (at: string, dx: number, dy: number, duration: number) =>
    root
      .querySelector(`[data-piece="${keyOf(at)}"]`)
      ?.animate([{ transform: `translate(${dx}px,${dy}px)` }, { transform: "none" }], {
        duration,
        easing: "cubic-bezier(.3,0,.4,1.25)",
      });

  const producing = new Set(events.flatMap((event) => (event.type === "produced" ? event.hex : [])));
  const glow = layers(tone("#fff7c866", hexPath(ORIGIN, 94)), line("#fff3a6", 8, hexPath(ORIGIN, 94)));
  for (const hex of producing)
    flash(
      glow,
      pointOf(hex),
      [
        [0, 0.94],
        [1, 1.03],
        [0.4, 1],
        [1, 1.03],
        [0, 1],
      ],
      1400,
      AFTER_DICE_MS,
    );

  for (const event of events) {
    if (event.type === "built") arrive(event.at, 0, -34, 240);
    if (event.type === "ship-moved") {
      const [from, to] = [pointOf(event.from), pointOf(event.to)];
      arrive(event.to, from.x - to.x, from.y - to.y, 600);
    }
    if (event.type === "revealed")
      flash(
        tone(ground.fog, hexPath(ORIGIN)),
        pointOf(event.hex),
        [
          [1, 1],
          [0.85, 1],
          [0, 1.06],
        ],
        1300,
      );
    if (event.type === "fortress-attacked") for (const at of event.sunk) ripple(at, "#d22f27");
    if ("at" in event) ripple(event.at);
  }
}
