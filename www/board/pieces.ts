/** All that stands on the board and changes in play. */

import { nothing, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { chipCount, pipsOf, pirate, robber } from "../art/markers.ts";
import { cream, ink, playerPaint, sand } from "../art/palette.ts";
import { copy, type Drawing, figures, layers, line, oval, put, shape, tone } from "../art/picture.ts";
import { pieceDrawing } from "../art/pieces.ts";
import { TOKEN_Y } from "../art/terrain.ts";
import type { Color, PieceView } from "../engine/index.ts";
import { between, distance, keyOf, kindOf, type Point, placesOf, touching, xy } from "./geometry.ts";
import { isLand, type Layout } from "./layout.ts";
import { stand } from "./map-layer.ts";
import { colorOf, drawAbove, drawBelow, type Scene } from "./scene.ts";

export const isShip = (kind: PieceView["kind"]): boolean => kind === "ship" || kind === "warship";

/** On a small screen a piece grows less than a number does, or neighbours would hide each other. */
export const upright = (drawing: unknown, { x, y }: Point, scale = 1): Drawing =>
  put(svg`<g class="upright">${drawing}</g>`, x, y, scale);

/** A ship fits between the buildings at the two ends of its side. */
const SHIP_SCALE = 0.74;

/** Joins one player's ships into routes, so that it is plain which side each is on. */
function lanes(scene: Scene, seat: number, layout: Layout): Drawing {
  const d = scene.pieces
    .filter((each) => each.seat === seat && isShip(each.kind))
    .map(({ at }) => {
      const [from, to] = layout.endsOf(at);
      return `M${xy(from)}Q${xy(between(layout.pointOf(at), layout.berth(at), 2))} ${xy(to)}`;
    })
    .join("");
  return layers(line(ink, 10, d), line(playerPaint[colorOf(scene, seat)].main, 6, d));
}

const building = (body: Drawing, point: Point, chips: number): Drawing =>
  upright(chips > 0 ? layers(body, put(chipCount(chips), 20, 18)) : body, point);

export function piece(kind: PieceView["kind"], at: string, color: Color, layout: Layout, chips = 0): Drawing {
  const point = isShip(kind) ? layout.berth(at) : layout.pointOf(at);
  if (kind === "road") {
    const slope = layout.slopeOf(at);
    return put(
      copy(`${color} road ${slope}`, () => pieceDrawing(kind, color, slope)),
      point.x,
      point.y,
    );
  }
  const body = copy(`${color} ${kind}`, () => pieceDrawing(kind, color));
  if (isShip(kind)) return upright(body, point, SHIP_SCALE);
  return building(body, point, chips);
}

/** All that stands on the board. A piece's `name` changes whenever it would look different. */
export function standing(scene: Scene, layout: Layout) {
  const piles = scene.features.flatMap((feature) => feature.chips ?? []);
  const chipsAt = new Map(piles.map(({ at, count }) => [keyOf(at), count]));
  const figures = new Map(
    scene.features.flatMap((feature) => feature.figures ?? []).map((each) => [keyOf(each.at), each]),
  );
  const usual = scene.pieces.filter(({ at }) => !figures.has(keyOf(at)));
  return [...usual, ...figures.values()].map((each) => {
    const { at } = each;
    const [chips, point] = [chipsAt.get(keyOf(at)) ?? 0, layout.pointOf(at)];
    // Roads lie flat; the rest stand, the nearer in front.
    const depth =
      "kind" in each && each.kind === "road" ? -1e5 : point.y + (kindOf(at) === "corner" ? 30 : 0);
    if ("draw" in each) {
      const draw = () =>
        building(
          svg`<g class=${each.numbered ? "numbered" : nothing}>${copy(each.name, each.draw)}</g>`,
          point,
          chips,
        );
      return { key: keyOf(at), depth, name: `${each.name} ${chips}`, draw };
    }
    const color = colorOf(scene, each.seat);
    const draw = () => piece(each.kind, at, color, layout, chips);
    return { key: keyOf(at), depth, name: `${color} ${each.kind} ${chips}`, draw };
  });
}

export type Outlaw = "robber" | "pirate";

export const outlaws = { robber: put(robber, 0, 2, 0.76), pirate: put(pirate, 0, 4, 0.72) };

/** The robber stands beside a number and the pirate beside a harbor's sign, which stay readable. */
export function outlawSpot(who: Outlaw, at: string, scene: Scene, layout: Layout): Point {
  const { x, y } = layout.pointOf(at);
  const numbered = scene.board.hexes.some((hex) => hex.at === at && hex.number !== null);
  if (at === "frame") return { x, y: y + 6 };
  if (who === "robber") return numbered ? { x: layout.turned ? x - 8 : x - 26, y: y - 43 } : { x, y };
  const sign = scene.board.harbors
    .map((each) => layout.harborSign(each.at))
    .find((spot) => distance(spot, { x, y }) < 50);
  return sign ? between(sign, { x, y }, 56 / distance(sign, { x, y })) : { x, y };
}

const sandbar = layers(line("#84cac2", 14, oval(2, 33, 38, 13)), tone(sand, oval(2, 33, 38, 13)));

/** From the pirate's anchorage to water beside it, where the robber cannot be thought to block a hex. */
function besidePirate({ board }: Scene, layout: Layout): Point {
  const above = layout.turn({ x: 0, y: -96 });
  const others = [layout.turn({ x: 0, y: 96 }), layout.turn({ x: -84, y: 0 })];
  const isClear = ({ x, y }: Point) =>
    board.hexes
      .filter(isLand)
      .every(
        ({ at }) => distance(layout.pointOf(at), { x: layout.frame.x + x, y: layout.frame.y + y }) > 125,
      );
  return [above, ...others].find(isClear) ?? above;
}

/** The robber and the pirate, where they are in play: each drawn about the origin, with the point to stand it on. */
export function standingOutlaws(
  scene: Scene,
  layout: Layout,
): { who: Outlaw; drawing: Drawing; point: Point }[] {
  return (["robber", "pirate"] as const).flatMap((who) => {
    const at = scene.board[who];
    if (at === null) return [];
    const { x, y } = outlawSpot(who, at, scene, layout);
    const isAshore = who === "robber" && at === "frame";
    // Both can wait on the frame at once.
    const aside = isAshore && scene.board.pirate === "frame" ? besidePirate(scene, layout) : { x: 0, y: 0 };
    const drawing = layers(
      isAshore ? sandbar : nothing,
      copy(who, () => outlaws[who]),
      scene.features.map(({ outlawBadge }) => outlawBadge),
    );
    return { who, drawing, point: { x: x + aside.x, y: y + aside.y } };
  });
}

/** Darkens the robber's hex, all but its number. */
function shade(hex: string, layout: Layout): Drawing {
  const { x, y } = layout.pointOf(hex);
  return svg`<g fill-rule="evenodd">${tone("#17142c40", layout.outline(hex, 93) + oval(x, y + TOKEN_Y, 32))}</g>`;
}

export function pieces(scene: Scene, layout: Layout): Drawing {
  const blocked = scene.board.hexes.find(({ at, number }) => at === scene.board.robber && number !== null);
  const featuresKey = JSON.stringify([
    scene.features.map(({ key }) => key),
    scene.players.map(({ color }) => color),
  ]);
  return layers(
    blocked ? shade(blocked.at, layout) : nothing,
    guard([featuresKey, layout], () => drawBelow(scene, layout)),
    scene.players.map((_, seat) => lanes(scene, seat, layout)),
    repeat(
      standing(scene, layout).sort((a, b) => a.depth - b.depth),
      ({ key }) => key,
      ({ key, name, draw }) => svg`<g data-piece=${key}>${guard([name, layout], draw)}</g>`,
    ),
    guard([featuresKey, layout], () => drawAbove(scene, layout)),
  );
}

/** The pips around each corner, added up. */
export const production = ({ hexes }: Scene["board"], layout: Layout): Drawing =>
  layers(
    ...placesOf(hexes, "corner").map((at) => {
      const pips = touching(hexes, at).reduce(
        (sum, { number }) => sum + (number === null ? 0 : pipsOf(number)),
        0,
      );
      if (pips === 0) return nothing;
      const [fill, text] = pips >= 10 ? ["#a5281c", cream] : pips >= 7 ? ["#f0b9a0", ink] : [cream, ink];
      return svg`<g data-pips=${pips}>${stand(layers(shape(fill, oval(0, 0, 18)), figures(pips, 24, 8, text)), layout.pointOf(at))}</g>`;
    }),
  );
