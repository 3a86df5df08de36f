/** How the places on offer look, and the ghost of the piece that would go there. */

import { html, svg, type TemplateResult } from "lit";
import { harborIcon, markerIcon, pieceIcon } from "../art/index.ts";
import { choiceGold, ink } from "../art/palette.ts";
import { type Drawing, line, oval, put, tone } from "../art/picture.ts";
import { TOKEN_Y } from "../art/terrain.ts";
import type { Color } from "../engine/index.ts";
import { between, keyOf, kindOf, type Point, xy } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { harbor } from "./map-layer.ts";
import { isOption, type Thing } from "./option.ts";
import { outlawSpot, outlaws, piece, upright } from "./pieces.ts";
import type { Scene } from "./scene.ts";
import type { Choice, Placing, Spot, Target } from "./targets.ts";

/** Parts gold from the fields and the sand, without the weight of a piece's ink. */
const RIM = "#6b4a0c";

type Highlight = "dot" | "hex" | "frame" | "city" | "road" | "ship" | "lift" | "ring";

function highlightsOf({ at, actions }: Target): Highlight[] {
  if (actions.length === 0) return ["lift"];
  return actions.map((choice) => {
    if (isOption(choice) && choice.mark !== "place") return choice.mark === "piece" ? "ring" : choice.mark;
    const { type } = choice;
    if (type === "build-city") return "city";
    if (type === "build-road") return "road";
    if (type === "build-ship" || type === "move-ship") return "ship";
    return at === "frame" ? at : kindOf(at) === "hex" ? "hex" : "dot";
  });
}

const BOAT = "m-20 4h40l-9 12h-23zm15-4v-25l21 25zm-3 0h-9l9-16z";

/** The outline of a road along a side, a little smaller than a real one. */
function plank(side: string, layout: Layout): string {
  const [from, to] = layout.endsOf(side);
  const [dx, dy] = [(to.y - from.y) * 0.075, (from.x - to.x) * 0.075];
  const corner = (share: number, way: number) => {
    const { x, y } = between(from, to, share);
    return xy({ x: x + dx * way, y: y + dy * way });
  };
  return `M${corner(0.27, 1)}L${corner(0.73, 1)} ${corner(0.73, -1)} ${corner(0.27, -1)}z`;
}

/** How the places on offer are marked: as faint pieces, as specks, or not at all. All can be chosen alike. */
export type Marks = "pieces" | "specks" | "none";

/** A dot is a stroke of no length, whose width the styles set by the size of the screen. */
const dot = (point: Point) => `M${xy(point)}h0`;

/** Beside a piece that stands on the place. */
const tag = ({ point }: Target) => ({ x: point.x + 15, y: point.y - 19 });

/** Only for what can be built. A ship may move in most turns, so a mark on it would never go away. */
function specks(targets: readonly Target[]): Drawing {
  const d = targets
    .filter(({ actions }) => actions.some((choice) => !(isOption(choice) && choice.quiet)))
    .map((target) =>
      dot(
        highlightsOf(target).some((each) => each === "city" || each === "ring") ? tag(target) : target.point,
      ),
    )
    .join("");
  return svg`<path class="speck rim" stroke=${RIM} d=${d} /><path class="speck" data-highlight="speck" stroke=${choiceGold} d=${d} />`;
}

export function highlights(targets: readonly Target[], marks: Marks, scene: Scene, layout: Layout): Drawing {
  return marks === "pieces" ? faintPieces(targets, scene, layout) : specks(marks === "none" ? [] : targets);
}

/** Marks every place on offer, in gold. They change with each turn, so all share a few paths. */
function faintPieces(targets: readonly Target[], scene: Scene, layout: Layout): Drawing {
  const lit = targets.map((target) => ({ target, highlights: highlightsOf(target) }));
  const each = (highlight: Highlight, path: (target: Target) => string) =>
    lit.map(({ target, highlights }) => (highlights.includes(highlight) ? path(target) : "")).join("");
  // The robber's places are ringed round their numbers; a hex with no number gets a dot like a corner's.
  const numbered = new Set(scene.board.hexes.filter(({ number }) => number !== null).map(({ at }) => at));
  const rings =
    each("hex", ({ at, point }) => (numbered.has(at) ? oval(point.x, point.y + TOKEN_Y, 41) : "")) +
    each("frame", ({ point }) => oval(point.x, point.y, 34)) +
    each("ring", ({ at, point }) => oval(point.x, point.y, kindOf(at) === "side" ? 34 : 46));
  const places =
    each("dot", ({ point }) => dot(point)) +
    each("frame", ({ point }) => dot(point)) +
    each("hex", ({ at }) => (numbered.has(at) ? "" : dot(outlawSpot("pirate", at, scene, layout))));
  const dots =
    places + each("city", (target) => dot(tag(target))) + each("lift", (target) => dot(tag(target)));
  const roads = each("road", ({ at }) => plank(at, layout));
  // On a coast that takes either, the boat lies off the road.
  const boats = each(
    "ship",
    ({ at, actions }) => `M${xy(layout.offshore(at, actions.length > 1 ? 27 : 16))}${BOAT}`,
  );
  return svg`${line(RIM, 10, rings)}${line(choiceGold, 7, rings)}
    <g fill="${choiceGold}b8" stroke=${RIM} stroke-width="1.8">
      <path data-highlight="road" stroke-dasharray="4 4.5" d=${roads} /><path data-highlight="ship" stroke-opacity=".7" d=${boats} />
    </g>
    <path class="dot rim" stroke=${RIM} d=${dots} /><path class="dot" stroke=${choiceGold} d=${dots} />
    ${tone(
      ink,
      each("city", (target) => `M${xy(tag(target))}m0-9l8.5 9h-4.5v8h-8v-8h-4.5z`) +
        each("lift", (target) => `M${xy(tag(target))}m-11 0l8-7v4.5h6v-4.5l8 7-8 7v-4.5h-6v4.5z`),
    )}`;
}

export const optionId = (at: string): string => `at${keyOf(at)}`;

/** A place on offer, for screen readers and scripts. */
export const option = ({ at, point }: Target, label: string): Drawing =>
  svg`<circle class="hit" id=${optionId(at)} data-at=${at} role="option" aria-label=${label} cx=${point.x} cy=${point.y} r="24" />`;

export function thingOf(action: Placing, scene: Scene): Thing {
  switch (action.type) {
    case "build-road":
      return "road";
    case "build-ship":
      return "ship";
    case "build-settlement":
      return scene.prompt?.phase === "setup" && scene.prompt.city ? "city" : "settlement";
    case "build-city":
      return "city";
    case "move-robber":
      return "robber";
    case "move-pirate":
      return "pirate";
    case "move-ship":
      return scene.pieces.find(({ at }) => keyOf(at) === keyOf(action.from))?.kind ?? "ship";
    case "place-harbor":
      return { harbor: action.kind ?? (scene.prompt?.phase === "place-harbor" ? scene.prompt.kind : "any") };
  }
}

export function thingIcon(thing: Thing, color: Color): TemplateResult {
  if (typeof thing === "object") return harborIcon(thing.harbor);
  return html`${thing === "robber" || thing === "pirate" ? markerIcon(thing) : pieceIcon(thing, color)}`;
}

export function ghost(choice: Choice, at: string, color: Color, scene: Scene, layout: Layout): Drawing {
  const thing = isOption(choice) ? choice.thing : thingOf(choice, scene);
  if (!thing) return upright(isOption(choice) ? choice.figure : undefined, layout.pointOf(at));
  if (typeof thing === "object") return harbor(at, thing.harbor, layout);
  if (thing !== "robber" && thing !== "pirate") return piece(thing, at, color, layout);
  const { x, y } = outlawSpot(thing, at, scene, layout);
  return put(outlaws[thing], x, y);
}

/** The spot under the pointer or the keyboard: gold if it can be chosen, and dashed if it is only looked at. */
export function halo({ at, point }: Spot, layout: Layout, isChoice: boolean): Drawing {
  const d =
    at !== "frame" && kindOf(at) === "hex"
      ? layout.outline(at, 92)
      : oval(point.x, point.y, at === "frame" ? 56 : 46);
  return svg`${line(isChoice ? RIM : ink, 9, d)}
    <g stroke-dasharray=${isChoice ? "none" : "8 12"}>${line(isChoice ? choiceGold : "#fff", 5, d)}</g>`;
}
