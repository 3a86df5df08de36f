/** Dice: their faces, and a throw across the table. */

import { render, type TemplateResult } from "lit";
import { centerOf, openSky, type Point, reducedMotion } from "./motion.ts";
import { cream, ink } from "./palette.ts";
import { type Drawing, layers, line, oval, picture, plate, put, shape, tone } from "./picture.ts";
import { LANDINGS, ROLL_MS } from "./roll.ts";

const pipsByFace = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

type DiePaint = { face: string; side: string };

export type DieLook = DiePaint & {
  picture(value: number): TemplateResult;
  /** The marks of a face that is only glimpsed, as backgrounds, which cost the browser far less than a drawing. */
  glimpse(value: number): string[];
};

export type ThrownDie = { look: DieLook; value: number };

export const dieWith = ({ face, side }: DiePaint, marks: Drawing): Drawing =>
  layers(
    shape(side, plate(92, 94, 20)),
    put(tone(face, plate(88, 82, 18)), 0, -4),
    line("#ffffff70", 3, "M-37-24q1-14 15-15"),
    marks,
  );

export function pipDie(name: string, paint: DiePaint, pip: string): DieLook {
  const cellsOf = (value: number) =>
    (pipsByFace[value - 1] ?? []).map((cell) => ({ x: (cell % 3) - 1, y: Math.floor(cell / 3) - 1 }));
  const pips = (value: number) =>
    cellsOf(value).map(({ x, y }) => oval(x * 22, y * 21 - 4, value === 1 ? 11 : 8.5));
  return {
    ...paint,
    picture: (value) =>
      picture(`${name} die ${value}`, () => dieWith(paint, tone(pip, pips(value).join("")))),
    glimpse: (value) =>
      cellsOf(value).map(
        ({ x, y }) =>
          `radial-gradient(circle at ${50 + 24 * x}% ${50 + 24 * y}%,${pip} .08em,${pip}00 .095em)`,
      ),
  };
}

export const whiteDie = pipDie("white", { face: cream, side: "#cdbb93" }, ink);
export const redDie = pipDie("red", { face: "#cf3a2d", side: "#8c1d18" }, cream);

export const die = (value: number, look = whiteDie): TemplateResult => look.picture(value);

const sidePaint = (value: number, { face, side, glimpse }: DieLook): string =>
  [...glimpse(value), `radial-gradient(${face} 55%,${side})`].join();

/** A cube with `value` on top, about the origin of its element. It is as wide as its font is high. */
function cube({ value, look }: ThrownDie): HTMLElement {
  const body = document.createElement("div");
  body.style.cssText = "position:absolute;transform-style:preserve-3d";
  const addFace = (turn: string, background: string) => {
    const face = body.appendChild(document.createElement("div"));
    face.style.cssText = `position:absolute;left:-.46em;top:-.46em;width:.92em;height:.92em;border-radius:12%;background:${background};transform:${turn} translateZ(.46em)`;
    return face;
  };
  const top = addFace("", look.side);
  render(die(value, look), top);
  const drawing = top.querySelector("svg");
  if (drawing) drawing.style.cssText = "position:absolute;left:-.04em;top:-.04em;height:1em";
  const [right = 0, lower = 0] = [1, 2, 3].filter((low) => low !== value && low !== 7 - value);
  addFace("rotateY(180deg)", sidePaint(7 - value, look));
  addFace("rotateY(90deg)", sidePaint(right, look));
  addFace("rotateY(-90deg)", sidePaint(7 - right, look));
  addFace("rotateX(-90deg)", sidePaint(lower, look));
  addFace("rotateX(90deg)", sidePaint(7 - lower, look));
  return body;
}

/** How high a die is, from 0 to 1. It falls from the hand, and then hops. */
function heightAt(time: number, landings: readonly number[]): number {
  const next = landings.findIndex((landing) => time < landing);
  const [from, to] = [landings[next - 1], landings[next]];
  if (to === undefined) return 0;
  if (from === undefined) return 1 - (time / to) ** 2;
  const share = (time - from) / (to - from);
  return 0.5 ** next * 4 * share * (1 - share);
}

const STEPS = 14;
/** How far aside each die swings, in its own widths. A third goes between the others. */
const SWERVES = [-1.75, 1.75];

/** The keyframes of one die and of its shadow, in pixels of the sky. */
function tumble(index: number, from: Point, to: Point, size: number): [Keyframe[], Keyframe[]] {
  const landings = LANDINGS[index === 1 ? 1 : 0];
  const way = { x: to.x - from.x, y: to.y - from.y };
  const [swerve, twist] = [(SWERVES[index] ?? 0) * size, (Math.random() - 0.5) * 500];
  const length = Math.hypot(way.x, way.y) || 1;
  const times = [...Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS), ...landings];
  const poses = times
    .toSorted((a, b) => a - b)
    .map((offset) => {
      const ahead = Math.max(0, 1 - offset / landings[4]);
      const [left, height] = [ahead ** 1.7, heightAt(offset, landings)];
      const aside = (swerve * Math.sin(Math.PI * left)) / length;
      const [x, y] = [to.x - way.x * left - way.y * aside, to.y - way.y * left + way.x * aside];
      const scale = Math.min(1, 0.3 + offset * 8) * (1 + 0.55 * left + 0.55 * height);
      // It rolls the way that it goes, and ends square.
      const roll = `rotate3d(${-way.y}, ${way.x}, 0, ${-(760 + 130 * index) * ahead ** 1.25}deg)`;
      return [
        {
          offset,
          transform: `translate(${x}px, ${y - height * size}px) scale3d(${scale}, ${scale}, ${scale}) ${roll} rotate(${twist * left}deg)`,
        },
        {
          offset,
          transform: `translate(${x + (0.1 + height * 0.5) * size}px, ${y + (0.12 + height * 0.3) * size}px) scale(${scale})`,
          opacity: 1 - height * 0.6,
        },
      ] as const;
    });
  return [poses.map(([body]) => body), poses.map(([, shadow]) => shadow)];
}

const STAMP_MS = 220;

/** By where the dice rest, the throw that is on its way there. */
const throws = new WeakMap<Element, Animation[]>();

/**
 * Throws dice from a point of the screen to where `rest` already shows them, and stamps their total as they settle.
 * They only pass over the board, and take no tap. `root` must have the theme's styles.
 */
export function throwDice(root: ParentNode, rest: Element, dice: readonly ThrownDie[], from: Point): void {
  for (const animation of throws.get(rest) ?? []) animation.cancel();
  const resting = [...rest.querySelectorAll(".art")].map((art) => ({ art, to: centerOf(art) }));
  const size = resting[0]?.art.getBoundingClientRect().height;
  if (reducedMotion() || !size) return;
  const { sky, within } = openSky(root, size);
  // All end together, which wakes the main thread once.
  const duration = ROLL_MS + STAMP_MS;
  const landed = ROLL_MS / duration;
  const thenRest = (frames: Keyframe[]) => [
    ...frames.map((frame) => ({ ...frame, offset: Number(frame.offset) * landed })),
    { ...frames.at(-1), offset: 1 },
  ];
  const animations = resting.flatMap(({ art, to }, index) => {
    const thrown = dice[index];
    if (!thrown) return [];
    const [body, shadow] = [cube(thrown), document.createElement("div")];
    shadow.style.cssText =
      "position:absolute;left:-.7em;top:-.7em;width:1.4em;height:1.4em;background:radial-gradient(closest-side,#0a1d2473 45%,#0a1d2400)";
    sky.prepend(shadow);
    sky.append(body);
    const [bodyFrames, shadowFrames] = tumble(index, within(from), within(to), size);
    return [
      body.animate(thenRest(bodyFrames), duration),
      shadow.animate(thenRest(shadowFrames), duration),
      art.animate({ opacity: [0, 0] }, duration),
    ];
  });
  const hidden = { transform: "scale(2.4)", opacity: 0 };
  const stamp = [
    hidden,
    { ...hidden, offset: landed * 0.9, easing: "ease-in" },
    { transform: "scale(0.9)", opacity: 1, offset: 0.88 },
    { transform: "scale(1)", opacity: 1 },
  ];
  animations.push(...[...rest.querySelectorAll(".total")].map((total) => total.animate(stamp, duration)));
  throws.set(rest, animations);
  void Promise.allSettled(animations.map(({ finished }) => finished)).then(() => sky.remove());
}
