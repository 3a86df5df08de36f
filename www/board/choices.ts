/** How the places on offer look, and the ghost of the piece that would go there. */
import { html, svg, type TemplateResult } from "lit";
import { harborIcon, markerIcon, pieceIcon } from "../art/index.ts";

import { ink } from "../art/palette.ts";
import { type Drawing, layers, line, oval, plate, put, shape, tone } from "../art/picture.ts";
import type { Color, HarborKind, PieceView } from "../engine.ts";
import { harbor } from "./chart.ts";
import { hexPath, keyOf, kindOf, slopeOf } from "./geometry.ts";
import { outlawSpot, outlaws, piece } from "./pieces.ts";
import type { Layout, Scene } from "./scene.ts";
import type { Placing, Spot, Target } from "./targets.ts";

const GLOW = "#ffe066";

const ring = (d: string) => layers(line(ink, 8, d), line(GLOW, 4.5, d));
const dashed = (d: string) => svg`<g stroke-dasharray="10 11">${ring(d)}</g>`;

/** A tag on a piece that can be built on or moved. */
const badge = (glyph: Drawing) =>
  svg`<g class="legible">${put(layers(shape(GLOW, oval(0, 0, 14)), glyph), 15, -17, 0.92)}${tone("none", oval(0, 0, 40))}</g>`;

// Each is symmetrical about its place, so that the middle of its element is the place.
const signs = {
  corner: svg`<g class="legible">${tone("#fff8d870", oval(0, 0, 21))}${shape(GLOW, oval(0, 0, 13))}${tone("#fff", oval(0, 0, 5.5))}</g>`,
  // Dots, because any bar would pass for a road.
  side: svg`<g class="legible">${tone("#fff8d870", plate(58, 24, 12))}${shape(GLOW, oval(0, 0, 9) + oval(-19, 0, 4.5) + oval(19, 0, 4.5))}</g>`,
  hex: layers(tone("#fff8d826", hexPath({ x: 0, y: 0 }, 84)), dashed(hexPath({ x: 0, y: 0 }, 84))),
  frame: layers(tone("#fff8d826", oval(0, 0, 50)), dashed(oval(0, 0, 50))),
  city: badge(tone(ink, "M0-9l8.5 9H4v8h-8V0h-4.5z")),
  ship: badge(tone(ink, "M-11 0l8-7v4.5h6V-7l8 7-8 7V2.5h-6V7z")),
};

function signOf({ at, actions }: Target): keyof typeof signs {
  if (actions.length === 0) return "ship";
  if (actions[0]?.type === "build-city") return "city";
  return at === "frame" ? at : kindOf(at);
}

export const optionId = (at: string): string => `at${keyOf(at)}`;

export function option(target: Target, label: string): Drawing {
  const { at, point } = target;
  const sign = signOf(target);
  return svg`<g id=${optionId(at)} data-at=${at} role="option" aria-label=${label}
    transform="translate(${point.x} ${point.y})rotate(${sign === "side" ? slopeOf(at) : 0})">
    ${signs[sign]}<circle class="hit" r=${kindOf(at) === "hex" ? 50 : 24} /></g>`;
}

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
