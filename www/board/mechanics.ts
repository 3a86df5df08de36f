/** What each special rule puts on the chart. */
import { nothing, svg } from "lit";
import { developmentCardDrawing } from "../art/cards.ts";
import * as art from "../art/markers.ts";
import { cream, ink, playerPaint, sand } from "../art/palette.ts";
import { type Drawing, figures, layers, line, oval, put, shape, tone } from "../art/picture.ts";
import { mark, shield } from "../art/pieces.ts";
import { wonderDrawing } from "../art/wonders.ts";
import type { MechanicsView } from "../engine.ts";
import { stand } from "./chart.ts";
import { between, keyOf, type Point, pointOf, touching, xy } from "./geometry.ts";
import { cornerSign, noStartSign, wrapped } from "./key.ts";
import { colorOf, isLand, type Layout, type Scene } from "./scene.ts";

type Part<Name extends keyof MechanicsView> = NonNullable<MechanicsView[Name]>;

/** A pile of Catan chips seen from the side, its top at the origin. */
export const chipPile = (count: number): Drawing =>
  layers(
    ...Array.from({ length: count }, (_, i) =>
      put(
        layers(
          shape("#eab130", "M-35 0v9a35 16 0 0 0 70 0V0z"),
          line("#fbdc6e", 3, "M-28 14q7 4 16 5"),
          shape("#fbdc6e", oval(0, 0, 35, 16)),
        ),
        0,
        (count - 1 - i) * 10,
      ),
    ),
  );

const count = (value: number) => layers(shape(ink, oval(0, 0, 13)), figures(value, 22, 7.5, cream));

function fleetTrack({ path }: Part<"fleet">): Drawing {
  const stops = path.map(pointOf);
  const arrows = stops.map((from, i) => {
    const to = stops[(i + 1) % stops.length] ?? from;
    const { x, y } = between(from, to, 0.27);
    return put(
      tone("#1d2b38", "M-8-10 12 0-8 10-3 0z"),
      x,
      y,
      1,
      (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI,
    );
  });
  return svg`<g opacity=".7">
    <g stroke-dasharray="2 11">${line("#1d2b38", 4.5, stops.length > 1 ? `M${stops.map(xy).join("L")}z` : "")}</g>
    ${arrows}${stops.map(({ x, y }) => put(layers(tone("#1d2b38", oval(0, 0, 21)), put(art.skull, 0, 0, 0.9)), x, y, 0.8))}</g>`;
}

function gift({ at, gift, harbor }: Part<"gifts">[number], layout: Layout): Drawing {
  const present = {
    chip: () => put(art.chip, 0, -2, 0.9),
    card: () => put(developmentCardDrawing(null), 0, 0, 0.42, -8),
    harbor: () => put(art.harborSign(harbor ?? "any"), 0, 0, 0.9),
  }[gift]();
  return stand(wrapped(present), layout.offshore(at, 20));
}

function village({ at, number, cloth, partners }: Part<"cloth">["villages"][number], scene: Scene): Drawing {
  const corner = pointOf(at);
  const isle = touching(scene.board.hexes, at).find(isLand);
  const inland = between(corner, pointOf(isle?.at ?? at), 0.6);
  // The side of the village that faces the middle of the isle.
  const inward = inland.y > corner.y ? 1 : -1;
  return layers(
    put(
      layers(
        put(art.village, -27, 2, 0.95),
        svg`<g opacity=${cloth > 0 ? 1 : 0.35}>${put(art.cloth, 33, 1, 0.78)}</g>`,
        partners.map((seat, i) => put(shield(colorOf(scene, seat)), i * 17 - 58, inward * 25, 0.46)),
      ),
      inland.x,
      inland.y,
    ),
    stand(count(cloth), { x: inland.x + 56, y: inland.y + inward * 16 }, 1.15),
    stand(art.numberToken(number), corner, 0.76),
  );
}

function fortress({ seat, at, beachhead, chips }: Part<"fortresses">[number], scene: Scene): Drawing {
  const color = colorOf(scene, seat);
  const paint = playerPaint[color].main;
  const landed = scene.pieces.some((piece) => keyOf(piece.at) === keyOf(beachhead));
  const { x, y } = pointOf(at);
  // Straight below a number, its towers would hide it. Any lower, and it could leave the chart.
  const isBelow = touching(scene.board.hexes, at).some((hex) => hex.number && pointOf(hex.at).y < y - 90);
  const keep = layers(
    put(chipPile(chips), 0, 10, 1.12),
    put(layers(art.fortress(paint), mark(color, 7, -48, 0.55)), 0, -6),
    // The pennant alone is too small to tell whose it is.
    put(shield(color), -36, 18, 0.95),
  );
  return layers(
    landed ? nothing : stand(layers(art.beachhead(paint), mark(color, 12, -29, 0.7)), pointOf(beachhead)),
    chips > 0
      ? stand(layers(keep, put(count(chips), 36, 26)), { x, y: isBelow ? y + 10 : y }, 0.88)
      : nothing,
  );
}

const islet = "M-84 28c-4-20 20-30 44-32s70-6 98 4 32 34 10 46-50 14-78 12-70-8-74-30z";

function wonders({ list, noStart, levels }: Part<"wonders">, scene: Scene, layout: Layout): Drawing {
  const site = ({ id, owner, level }: (typeof list)[number], { x, y }: Point) =>
    put(
      layers(
        line("#67b8bb", 26, islet),
        tone(sand, islet),
        line("#7c6435", 1.6, islet),
        put(wonderDrawing(id, level), 0, -22, 1.5),
        put(shield(colorOf(scene, owner ?? 0)), -62, 40),
        Array.from({ length: levels }, (_, i) =>
          shape(i < level ? "#f6c945" : cream, oval(-22 + i * 22, 54, 8)),
        ),
      ),
      x,
      // Above the zoom button.
      Math.min(y, layout.box.y + layout.box.height - 200),
    );
  const barred = scene.phase === undefined || scene.phase === "setup" ? noStart : [];
  return layers(
    barred.map((at) => stand(noStartSign(), pointOf(at))),
    list.map(({ id, corners }) => corners.map((at) => stand(cornerSign(id), pointOf(at)))),
    list.map((wonder) =>
      wonder.owner === null ? nothing : site(wonder, layout.nooks[wonder.owner] ?? layout.frame),
    ),
  );
}

/** What pieces may cover. */
export function underfoot(scene: Scene, layout: Layout): Drawing {
  const { fleet, gifts, wonders: sites } = scene.mechanics;
  return layers(
    fleet && scene.board.pirate !== null ? fleetTrack(fleet) : nothing,
    gifts?.map((each) => gift(each, layout)),
    sites ? wonders(sites, scene, layout) : nothing,
  );
}

/** What ships sail up to, and must not hide. */
export const landmarks = (scene: Scene): Drawing =>
  layers(
    scene.mechanics.cloth?.villages.map((each) => village(each, scene)),
    scene.mechanics.fortresses?.map((each) => fortress(each, scene)),
  );
