/** All that stands on the board and changes in play. */

import { nothing, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { chip, chipPile, pipsOf, pirate, robber } from "../art/markers.ts";
import { cream, ink, playerPaint, sand } from "../art/palette.ts";
import {
  copy,
  type Drawing,
  figures,
  hexPath,
  layers,
  line,
  oval,
  put,
  shape,
  tone,
} from "../art/picture.ts";
import { pieceDrawing } from "../art/pieces.ts";
import { vars } from "../art/vars.ts";
import type { Color, PieceView } from "../engine/index.ts";
import { drawAbove, drawBelow } from "./feature.ts";
import {
  between,
  distance,
  endsOf,
  keyOf,
  kindOf,
  type Point,
  placesOf,
  pointOf,
  slopeOf,
  touching,
  xy,
} from "./geometry.ts";
import { stand } from "./map-layer.ts";
import { colorOf, type Layout, type Scene } from "./scene.ts";

const isShip = (kind: PieceView["kind"]) => kind === "ship" || kind === "warship";

/** On a small screen a piece grows less than a number does, or neighbours would hide each other. */
const upright = (drawing: unknown, { x, y }: Point, scale = 1) =>
  put(svg`<g class="upright">${drawing}</g>`, x, y, scale);

/** Its own water keeps a ship from looking beached on a coast. */
const wake = layers(
  tone("#58b0b7", oval(0, 24, 38, 11)),
  line("#eefaf4", 2.5, "M-41 22q4 8 12 7t14 4 15 0 15 0 14-4 12-7"),
);

/** Joins one player's ships into routes, so that it is plain which side each is on. */
function lanes(scene: Scene, seat: number, layout: Layout): Drawing {
  const d = scene.pieces
    .filter((each) => each.seat === seat && isShip(each.kind))
    .map(({ at }) => {
      const [from, to] = endsOf(at);
      return `M${xy(from)}Q${xy(between(pointOf(at), layout.berth(at), 2))} ${xy(to)}`;
    })
    .join("");
  return layers(line(ink, 8, d), line(playerPaint[colorOf(scene, seat)].main, 4.5, d));
}

export function piece(kind: PieceView["kind"], at: string, color: Color, layout: Layout, chips = 0): Drawing {
  const point = isShip(kind) ? layout.berth(at) : pointOf(at);
  if (kind === "road")
    return put(
      copy(`${color} road ${slopeOf(at)}`, () => pieceDrawing(kind, color, slopeOf(at))),
      point.x,
      point.y,
    );
  const body = copy(`${color} ${kind}`, () => pieceDrawing(kind, color));
  if (isShip(kind)) return upright(layers(wake, put(body, 0, 2)), point, 0.9);
  return upright(
    chips > 0
      ? layers(
          put(chipPile(chips), 0, 12, kind === "city" ? 1.2 : 1),
          put(body, 0, -5),
          put(chip, 27, 27, 0.52),
        )
      : body,
    point,
  );
}

export const outlaws = { robber: put(robber, 0, 0, 0.9), pirate: put(pirate, 0, 4, 0.88) };

/** The robber stands beside a number and the pirate beside a harbor's sign, which stay readable. */
export function outlawSpot(who: "robber" | "pirate", at: string, scene: Scene, layout: Layout): Point {
  const { x, y } = layout.pointOf(at);
  const numbered = scene.board.hexes.some((hex) => hex.at === at && hex.number !== null);
  if (at === "frame") return { x, y: y + 6 };
  if (who === "robber") return numbered ? { x: x - 22, y: y - 36 } : { x, y };
  const sign = scene.board.harbors
    .map((each) => layout.sign(each.at))
    .find((spot) => distance(spot, { x, y }) < 50);
  return sign ? between(sign, { x, y }, 66 / distance(sign, { x, y })) : { x, y };
}

const sandbar = layers(line("#84cac2", 14, oval(2, 33, 38, 13)), tone(sand, oval(2, 33, 38, 13)));

function outlaw(who: "robber" | "pirate", scene: Scene, layout: Layout): unknown {
  const at = scene.board[who];
  if (at === null) return nothing;
  const spot = outlawSpot(who, at, scene, layout);
  // Both can wait on the frame at once.
  const y = spot.y - (who === "robber" && at === "frame" && scene.board.pirate === "frame" ? 96 : 0);
  return svg`<g class="outlaw" data-outlaw=${who} ${vars({ transform: `translate(${spot.x}px,${y}px)` })}>
    ${who === "robber" && at === "frame" ? sandbar : nothing}${copy(who, () => outlaws[who])}</g>`;
}

export function pieces(scene: Scene, layout: Layout): Drawing {
  const piles = scene.features.flatMap((feature) => feature.chips ?? []);
  const chipsAt = new Map(piles.map(({ at, count }) => [keyOf(at), count]));
  // Roads lie flat; the rest stand, the nearer in front.
  const depth = ({ kind, at }: PieceView) =>
    kind === "road" ? -1000 : pointOf(at).y + (kindOf(at) === "corner" ? 30 : 0);
  const placed = ({ kind, at, seat }: PieceView) => {
    const [color, chips] = [colorOf(scene, seat), chipsAt.get(keyOf(at)) ?? 0];
    return svg`<g data-piece=${keyOf(at)}>${guard([kind, color, chips, layout], () => piece(kind, at, color, layout, chips))}</g>`;
  };
  const blocked = scene.board.hexes.find(({ at, number }) => at === scene.board.robber && number !== null);
  const featuresKey = JSON.stringify([
    scene.features.map(({ key }) => key),
    scene.players.map(({ color }) => color),
  ]);
  return layers(
    tone("#17142c4d", blocked ? hexPath(pointOf(blocked.at), 93) : ""),
    guard([featuresKey, layout], () => drawBelow(scene, layout)),
    scene.players.map((_, seat) => lanes(scene, seat, layout)),
    repeat(
      scene.pieces.toSorted((a, b) => depth(a) - depth(b)),
      ({ at }) => keyOf(at),
      placed,
    ),
    guard([featuresKey, layout], () => drawAbove(scene, layout)),
    outlaw("robber", scene, layout),
    outlaw("pirate", scene, layout),
  );
}

/** Rings under the places that the table points at. */
export const marks = (places: readonly string[], layout: Layout): Drawing =>
  layers(
    ...places.map((at) => {
      const { x, y } = layout.pointOf(at);
      const ring = at !== "frame" && kindOf(at) === "hex" ? hexPath({ x, y }, 88) : oval(x, y - 2, 43);
      return svg`<g data-marked=${at}>${tone("#fff3b04d", ring)}${line("#2e221999", 9, ring)}${line("#ffe066", 5, ring)}</g>`;
    }),
  );

/** The pips around each corner, added up. */
export const production = ({ hexes }: Scene["board"]): Drawing =>
  layers(
    ...placesOf(hexes, "corner").map((at) => {
      const pips = touching(hexes, at).reduce(
        (sum, { number }) => sum + (number === null ? 0 : pipsOf(number)),
        0,
      );
      if (pips === 0) return nothing;
      const [fill, text] = pips >= 10 ? ["#a5281c", cream] : pips >= 7 ? ["#f6c945", ink] : [cream, ink];
      return svg`<g data-pips=${pips}>${stand(layers(shape(fill, oval(0, 0, 18)), figures(pips, 24, 8, text)), pointOf(at))}</g>`;
    }),
  );
