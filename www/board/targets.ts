/** The engine's placing actions, grouped by the place that a player points at. */
import type { Action, KnightsAction } from "../engine/index.ts";
import { distance, keyOf, kindOf, type Point } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { isOption, type Option } from "./option.ts";

export type Placing = Extract<Exclude<Action, KnightsAction>, { at: string } | { to: string }>;

/** What can be chosen at a place. */
export type Choice = Placing | Option;

export type Spot = { at: string; point: Point };

/** With no actions it is a ship to pick up, or to put back. */
export type Target = Spot & { actions: Choice[] };

const isChoice = (action: Action | Option): action is Choice =>
  "at" in action || ("to" in action && typeof action.to === "string");

/** Rows of hexes and the zigzags between them, each from left to right. */
export const readingOrder = (a: Spot, b: Spot): number =>
  Math.round(a.point.y / 75) - Math.round(b.point.y / 75) || a.point.x - b.point.x;

/** While a ship is `lifted`, only its own moves are on offer. */
export function targetsOf(
  choices: readonly (Action | Option)[],
  lifted: string | null,
  layout: Layout,
): Target[] {
  const targets = new Map<string, Target>();
  const add = (at: string, ...actions: Choice[]) => {
    const target = targets.get(keyOf(at)) ?? { at, point: layout.pointOf(at), actions: [] };
    target.actions.push(...actions);
    targets.set(keyOf(at), target);
  };
  for (const action of choices.filter(isChoice)) {
    if (isOption(action) || action.type !== "move-ship") {
      if (lifted === null) add("at" in action ? action.at : action.to, action);
    } else if (lifted === null) add(action.from);
    else if (action.from === lifted) add(action.to, action);
  }
  if (lifted !== null) add(lifted);
  return [...targets.values()].sort(readingOrder);
}

export const byDistance = <T extends Spot>(spots: readonly T[], point: Point): T[] =>
  spots.toSorted((a, b) => distance(a.point, point) - distance(b.point, point));

/** How far a pointer may miss, in board units and in pixels: whichever is more. */
const slack = { mouse: { units: 44, pixels: 18 }, touch: { units: 62, pixels: 32 } };

/** Two targets whose distances from a tap differ by fewer pixels than this cannot be told apart. */
const FINGER_ERROR = 12;
const FINGER_WIDTH = 44;

/** A place on offer wins a near tie, since its mark is drawn larger than a point. In board units. */
const HEAD_START = 10;

/** What a pointer means: a `target`, a place that is not on offer, or with neither nothing. */
export type Aim = {
  target?: Target;
  miss?: Spot;
  /** A finger could as well have meant another target. */
  ambiguous: boolean;
};

/** The nearest place wins, whether it is among the `targets` or the `others`. Out of every target's reach, none does. */
export function snap(
  targets: readonly Target[],
  others: readonly Spot[],
  point: Point,
  scale: number,
  pointer: keyof typeof slack,
): Aim {
  const [first, second] = byDistance(targets, point);
  if (!first) return { ambiguous: false };
  const off = (spot: Spot) => distance(spot.point, point);
  const reach = Math.max(
    kindOf(first.at) === "hex" ? 96 : slack[pointer].units,
    slack[pointer].pixels / scale,
  );
  if (off(first) > reach) return { ambiguous: false };
  const isClose = (nearer: Spot, further: Spot | undefined) =>
    pointer === "touch" &&
    further !== undefined &&
    (off(further) - off(nearer)) * scale < FINGER_ERROR &&
    distance(nearer.point, further.point) * scale < FINGER_WIDTH;
  const [miss] = byDistance(
    others.filter((spot) => off(spot) + HEAD_START < off(first)),
    point,
  );
  return miss
    ? { miss, ambiguous: isClose(miss, first) }
    : { target: first, ambiguous: isClose(first, second) };
}

/** Left and right go through every spot in reading order; up and down go to the nearest that way. */
export function walk<T extends Spot>(spots: readonly T[], from: T, key: string): T {
  const index = spots.indexOf(from);
  if (key === "ArrowRight") return spots[(index + 1) % spots.length] ?? from;
  if (key === "ArrowLeft") return spots.at(index - 1) ?? from;
  if (key === "Home" || key === "End") return spots.at(key === "Home" ? 0 : -1) ?? from;
  const sign = key === "ArrowDown" ? 1 : -1;
  const cost = ({ point }: T) => Math.abs(point.y - from.point.y) + 2 * Math.abs(point.x - from.point.x);
  const ahead = spots.filter(({ point }) => (point.y - from.point.y) * sign > 1);
  return ahead.sort((a, b) => cost(a) - cost(b))[0] ?? from;
}
