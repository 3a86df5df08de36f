/** The printed map: sea, islands, numbers and harbors. It is drawn once for a map. */

import { nothing, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { compassRose } from "../art/cards.ts";
import { harborSign, numberToken } from "../art/markers.ts";
import { type Spot, serpent, waves } from "../art/motifs.ts";
import { ground, sand } from "../art/palette.ts";
import { copy, type Drawing, figures, hexPath, layers, line, put, shape, tone } from "../art/picture.ts";
import { fogMark, goldSeam, groundDrawing, sceneryDrawing, TOKEN_Y, VARIANTS } from "../art/terrain.ts";
import { coastline, noise } from "./coast.ts";
import { between, distance, type Point, pointOf, touching, toward, within, xy } from "./geometry.ts";
import { type Cell, isLand, type Layout } from "./layout.ts";
import type { Scene } from "./scene.ts";

/** Stands a drawing on the board. On a small screen the board's styles enlarge it. */
export const stand = (drawing: unknown, { x, y }: Point, scale = 1): Drawing =>
  put(svg`<g class="legible">${drawing}</g>`, x, y, scale);

const namesOf = (hexes: readonly Cell[]) => hexes.map(({ at }) => at);
export const outlines = (hexes: readonly Cell[], radius = 100): string =>
  hexes.map(({ at }) => hexPath(pointOf(at), radius)).join("");

export function shallows(hexes: readonly Cell[]): Drawing {
  const land = namesOf(hexes.filter(isLand));
  const [outer, inner] = [coastline(land, 10, 26, [0.25, 0.75]), coastline(land, 8, 18, [0.2, 0.5, 0.8])];
  // A stroke a little wider than the band over it leaves an engraver's contour line.
  const band = (color: string, width: number, d: string) =>
    layers(line("#c9efe630", width + 3, d), line(color, width, d));
  return layers(band("#5ca9b5", 88, outer), band("#6cb6bc", 50, outer), band("#8cc9c4", 27, inner));
}

export function beaches(hexes: readonly Cell[]): Drawing {
  const coast = coastline(namesOf(hexes.filter(isLand)), 8, 15);
  return layers(line("#cfe9df", 8, coast), tone(sand, coast));
}

export function fogPaper(hexes: readonly Cell[]): Drawing {
  const edge = coastline(
    namesOf(hexes.filter(({ terrain }) => terrain === "fog")),
    -3,
    7,
    [0.04, 0.2, 0.35, 0.5, 0.65, 0.8, 0.96],
  );
  return layers(line("#f3ecda55", 16, edge), tone(ground.fog, edge));
}

/** A compass rose and a sea serpent, in whichever corners the map leaves free. */
function ornaments(hexes: readonly Cell[], layout: Layout): unknown {
  const free = layout.margins.filter((margin) =>
    hexes.every(({ at }) => distance(layout.pointOf(at), margin) > 185),
  );
  const [rose, lair] = [free[0], free.slice(1).at(-1)];
  if (!rose) return nothing;
  const rhumbs = Array.from({ length: 32 }, (_, i) => `M${xy(rose)}L${xy(toward(rose, i * 11.25, 3600))}`);
  return layers(
    line("#d9f3ec22", 1.5, rhumbs.join("")),
    put(compassRose("#b9d9d4", "#2f788d"), rose.x, rose.y, 1.5, layout.degrees),
    lair ? put(serpent, lair.x, lair.y) : nothing,
  );
}

/** Wavelets on the water beyond the map, as far as a wide screen shows it. */
function swell({ box }: Layout): Drawing {
  const crests: Spot[] = [];
  for (let y = box.y - 500; y < box.y + box.height + 500; y += 125) {
    for (let x = box.x - 800; x < box.x + box.width + 800; x += 210) {
      const spot = {
        x: Math.round(x + noise({ x, y }) * 150),
        y: Math.round(y + noise({ x: y, y: x }) * 70),
      };
      if (!within(box, spot) && noise(spot) < 0.6) crests.push([spot.x, spot.y, 0.7 + noise(spot)]);
    }
  }
  return svg`<g opacity=".55">${waves(...crests)}</g>`;
}

function openSea(sea: readonly Cell[], layout: Layout): Drawing {
  const crests = sea.flatMap(({ at }): Spot[] => {
    const center = layout.pointOf(at);
    return [0, 170].map((turn) => {
      const { x, y } = toward(center, noise(center) * 360 + turn, 34);
      return [Math.round(x), Math.round(y), turn ? 0.7 : 1];
    });
  });
  return svg`${layout.flat(line("#eafaf545", 1.8, outlines(sea)))}<g class="detail">${waves(...crests)}</g>`;
}

const dealt = layers(
  tone("#d9c592", hexPath({ x: 0, y: 0 }, 94)),
  line("#8a7346", 5, "M-26-44h10l32 30h10M-26-14h10l32-30h10M20-51l7 7-7 7M20-21l7 7-7 7"),
);

function tile({ at, terrain, number }: Cell, cleared: boolean, layout: Layout): unknown {
  if (terrain === "sea" || terrain === "blank") return nothing;
  const { x, y } = layout.pointOf(at);
  const variant = Math.floor(noise(pointOf(at)) * VARIANTS);
  if (terrain === "fog") return put(fogMark(variant), x, y);
  const token =
    number === null
      ? nothing
      : stand(
          copy(`number ${number}`, () => numberToken(number)),
          { x, y: y + TOKEN_Y },
          0.96,
        );
  if (terrain === "dealt") return layers(put(dealt, x, y), token);
  const bare = terrain === "gold" ? goldSeam : nothing;
  return layers(
    put(groundDrawing(terrain, variant), x, y, 1, layout.degrees),
    put(cleared && number === null ? bare : sceneryDrawing(terrain, variant, number !== null), x, y),
    token,
  );
}

export function harbor(at: string, kind: Scene["board"]["harbors"][number]["kind"], layout: Layout): Drawing {
  const sign = layout.harborSign(at);
  const piers = layout
    .endsOf(at)
    .map((end) => `M${xy(between(end, sign, 0.06))}L${xy(sign)}`)
    .join("");
  const unknown = layers(shape("#fdf6e3", "M-30 0a30 30 0 1 0 60 0a30 30 0 1 0-60 0z"), figures("?", 40, 14));
  return layers(
    // Slender and unlined, or a pier would pass for a road.
    svg`<g stroke-linecap="butt" stroke-dasharray="6 2">${line("#a38557", 10, piers)}</g>`,
    stand(kind === "dealt" ? unknown : copy(`harbor ${kind}`, () => harborSign(kind)), sign, 0.98),
  );
}

export function mapLayer(scene: Scene, layout: Layout): Drawing {
  const { hexes, harbors } = scene.board;
  const clearings = scene.features.flatMap((feature) => feature.clearings ?? []);
  const cleared = new Set(clearings.flatMap((at) => touching(hexes, at)));
  const having = (terrain: Cell["terrain"]) => hexes.filter((hex) => hex.terrain === terrain);
  return layers(
    layout.flat(tone("#6cb6bc33", outlines(hexes.filter(({ terrain }) => terrain !== "blank")))),
    scene.features.some(({ usesMargins }) => usesMargins) ? nothing : ornaments(hexes, layout),
    swell(layout),
    layout.flat([
      shallows(hexes),
      svg`<g stroke-dasharray="3 9">${line("#e3f6f066", 2, outlines(having("blank"), 95))}</g>`,
    ]),
    openSea(having("sea"), layout),
    layout.flat([fogPaper(hexes), line("#d9cdb0", 1.5, outlines(having("fog"))), beaches(hexes)]),
    hexes.map((hex) =>
      guard([hex.at, hex.terrain, hex.number, cleared.has(hex), layout.turned], () =>
        tile(hex, cleared.has(hex), layout),
      ),
    ),
    harbors.map(({ at, kind }) => harbor(at, kind, layout)),
  );
}
