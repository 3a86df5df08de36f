/** How the places on offer look, and the ghost of the piece that would go there. */

import { html, svg, type TemplateResult } from "lit";
import { harborIcon, markerIcon, pieceIcon } from "../art/index.ts";
import { ink } from "../art/palette.ts";
import { type Drawing, hexPath, layers, line, oval, put, tone } from "../art/picture.ts";
import { TOKEN_Y } from "../art/terrain.ts";
import type { Color, HarborKind, PieceView } from "../engine/index.ts";
import { between, endsOf, keyOf, kindOf, type Point, xy } from "./geometry.ts";
import { harbor } from "./map-layer.ts";
import { outlawSpot, outlaws, piece } from "./pieces.ts";
import type { Layout, Scene } from "./scene.ts";
import type { Placing, Spot, Target } from "./targets.ts";

const GLOW = "#ffe066";

type Sign = "corner" | "side" | "hex" | "frame" | "city" | "ship";

function signOf({ at, actions }: Target): Sign {
  if (actions.length === 0) return "ship";
  if (actions[0]?.type === "build-city") return "city";
  return at === "frame" ? at : kindOf(at);
}

/** Marks every place on offer. They change with each turn, so all share a few paths. */
export function signs(targets: readonly Target[], scene: Scene, layout: Layout): Drawing {
  const each = (sign: Sign, path: (target: Target) => string) =>
    targets
      .filter((target) => signOf(target) === sign)
      .map(path)
      .join("");
  // A dot is a stroke of no length, whose width the styles set by the size of the screen.
  const dot = (point: Point) => `M${xy(point)}h0`;
  const dots = (size: string, d: string) =>
    svg`<path class="dot rim ${size}" d=${d} /><path class="dot ${size}" stroke=${GLOW} d=${d} />`;
  const tag = ({ point }: Target) => ({ x: point.x + 15, y: point.y - 17 });
  // The robber's places are ringed round their numbers; a hex with no number gets a dot like a corner's.
  const numbered = new Set(scene.board.hexes.filter(({ number }) => number !== null).map(({ at }) => at));
  const rings =
    each("hex", ({ at, point }) => (numbered.has(at) ? oval(point.x, point.y + TOKEN_Y, 40) : "")) +
    each("frame", ({ point }) => oval(point.x, point.y, 34));
  const corners =
    each("corner", ({ point }) => dot(point)) +
    each("frame", ({ point }) => dot(point)) +
    each("hex", ({ at }) => (numbered.has(at) ? "" : dot(outlawSpot("pirate", at, scene, layout))));
  return layers(
    line(ink, 11, rings),
    line(GLOW, 7, rings),
    // Three dots for a side, because any bar would pass for a road.
    dots(
      "small",
      each("side", ({ at }) => [0.31, 0.69].map((share) => dot(between(...endsOf(at), share))).join("")),
    ),
    dots(
      "medium",
      each("side", ({ point }) => dot(point)),
    ),
    dots(
      "large",
      corners + each("city", (target) => dot(tag(target))) + each("ship", (target) => dot(tag(target))),
    ),
    line("#fff", 10, corners),
    tone(
      ink,
      each("city", (target) => `M${xy(tag(target))}m0-9l8.5 9h-4.5v8h-8v-8h-4.5z`) +
        each("ship", (target) => `M${xy(tag(target))}m-11 0l8-7v4.5h6v-4.5l8 7-8 7v-4.5h-6v4.5z`),
    ),
  );
}

export const optionId = (at: string): string => `at${keyOf(at)}`;

/** A place on offer, for screen readers and scripts. */
export const option = ({ at, point }: Target, label: string): Drawing =>
  svg`<circle class="hit" id=${optionId(at)} data-at=${at} role="option" aria-label=${label} cx=${point.x} cy=${point.y} r="24" />`;

/** What an action puts down. */
export type Thing = PieceView["kind"] | "robber" | "pirate" | { harbor: HarborKind };

export function thingOf(action: Placing, scene: Scene): Thing {
  switch (action.type) {
    case "build-road":
      return "road";
    case "build-ship":
      return "ship";
    case "build-settlement":
      return "settlement";
    case "build-city":
      return "city";
    case "move-robber":
      return "robber";
    case "move-pirate":
      return "pirate";
    case "move-ship":
      return scene.pieces.find(({ at }) => keyOf(at) === keyOf(action.from))?.kind ?? "ship";
    case "place-harbor":
      return { harbor: action.kind ?? scene.prompt?.kind ?? "any" };
  }
}

export function thingIcon(thing: Thing, color: Color): TemplateResult {
  if (typeof thing === "object") return harborIcon(thing.harbor);
  return html`${thing === "robber" || thing === "pirate" ? markerIcon(thing) : pieceIcon(thing, color)}`;
}

export function ghost(thing: Thing, at: string, color: Color, scene: Scene, layout: Layout): Drawing {
  if (typeof thing === "object") return harbor(at, thing.harbor, layout);
  if (thing !== "robber" && thing !== "pirate") return piece(thing, at, color, layout);
  const { x, y } = outlawSpot(thing, at, scene, layout);
  return put(outlaws[thing], x, y);
}

/** The spot under the pointer or the keyboard. */
export function halo({ at, point }: Spot): Drawing {
  const d =
    at !== "frame" && kindOf(at) === "hex"
      ? hexPath({ x: 0, y: 0 }, 92)
      : oval(0, 0, at === "frame" ? 56 : 46);
  return put(layers(tone("#fff8d826", d), line(ink, 9, d), line("#fff", 5, d)), point.x, point.y);
}
