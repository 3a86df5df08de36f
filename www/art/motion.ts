import { render, type TemplateResult } from "lit";

export type Point = { x: number; y: number };

export const reducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function centerOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

type Timing = { duration: number; delay: number; total?: number };

/**
 * Animates after a delay, and rests until `total`. The waits are keyframes, because each start and each end of an
 * animation wakes the main thread for three frames: those that begin and end together wake it once.
 */
export function animateLater(
  element: Element,
  frames: Keyframe[],
  { duration, delay, total = delay + duration }: Timing,
): Animation {
  const shares = new KeyframeEffect(null, frames).getKeyframes().map(({ computedOffset }) => computedOffset);
  const moving = frames.map((frame, index) => ({
    ...frame,
    offset: Math.min(1, (delay + duration * Number(shares[index])) / total),
  }));
  const keyframes = [{ ...frames[0], offset: 0 }, ...moving, { ...frames.at(-1), offset: 1 }];
  return element.animate(keyframes, { duration: total, fill: "both" });
}

const FLIGHT_MS = 950;

/**
 * One box over the screen for all that moves together: each element that comes or goes makes the browser sort its
 * layers again. Pictures in it are `size` pixels high, and `within` takes a point of the screen into it.
 */
export function openSky(root: ParentNode, size: number) {
  const sky = document.createElement("div");
  sky.className = "sky";
  sky.style.cssText = `position:fixed;left:0;top:0;z-index:50;font-size:${size}px;line-height:0;pointer-events:none`;
  root.append(sky);
  // A container or a transform above us moves the origin of fixed positions.
  const origin = centerOf(sky);
  return { sky, within: ({ x, y }: Point): Point => ({ x: x - origin.x, y: y - origin.y }) };
}

type Flight = { art: TemplateResult; from: Point; to: Point; delay: number };

/** Sends pictures in arcs between points of the screen. `root` must have the theme's styles. */
export function fly(root: ParentNode, flights: Flight[]): void {
  if (reducedMotion() || flights.length === 0) return;
  const { sky, within } = openSky(root, 36);
  const at = (point: Point, rest: string) => {
    const { x, y } = within(point);
    return `translate(${x}px, ${y}px) translate(-50%, -50%) ${rest}`;
  };
  const total = FLIGHT_MS + Math.max(...flights.map(({ delay }) => delay));
  const landings = flights.map(({ art, from, to, delay }) => {
    const flier = sky.appendChild(document.createElement("div"));
    flier.style.cssText = "position:absolute;width:max-content;will-change:transform,opacity";
    render(art, flier);
    return animateLater(
      flier,
      [
        { transform: at(from, "scale(0.2)"), opacity: 0, easing: "ease-out" },
        {
          transform: at({ x: from.x, y: from.y - 24 }, "rotate(-8deg)"),
          opacity: 1,
          offset: 0.3,
          easing: "ease-in-out",
        },
        { transform: at(to, "rotate(6deg) scale(0.75)"), opacity: 1, offset: 0.92 },
        { transform: at(to, "scale(0.5)"), opacity: 0 },
      ],
      { duration: FLIGHT_MS, delay, total },
    ).finished;
  });
  void Promise.allSettled(landings).then(() => sky.remove());
}
