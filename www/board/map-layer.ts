/** The printed map: sea, islands, numbers and harbors. It is drawn once for a map. */

import { nothing, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { groundDrawing } from "../art/ground.ts";
import { harborSign, numberToken } from "../art/markers.ts";
import { ground } from "../art/palette.ts";
import { copy, type Drawing, figures, hexPath, layers, line, put, shape, tone } from "../art/picture.ts";
import { seas } from "../art/seas.ts";
import { fogMark, sceneryDrawing, TOKEN_Y, VARIANTS } from "../art/terrain.ts";
import { coastline, noise } from "./coast.ts";
import { between, type Point, pointOf, touching, xy } from "./geometry.ts";
import type { Cell, Layout } from "./layout.ts";
import type { Scene } from "./scene.ts";
import { beaches, ornaments, ripples, shallows, shelf, swell } from "./water.ts";

/** Stands a drawing on the board. On a small screen the board's styles enlarge it. */
export const stand = (drawing: unknown, { x, y }: Point, scale = 1): Drawing =>
  put(svg`<g class="legible">${drawing}</g>`, x, y, scale);

const namesOf = (hexes: readonly Cell[]) => hexes.map(({ at }) => at);
export const outlines = (hexes: readonly Cell[], radius = 100): string =>
  hexes.map(({ at }) => hexPath(pointOf(at), radius)).join("");

export function fogPaper(hexes: readonly Cell[]): Drawing {
  const edge = coastline(
    namesOf(hexes.filter(({ terrain }) => terrain === "fog")),
    -3,
    7,
    [0.04, 0.2, 0.35, 0.5, 0.65, 0.8, 0.96],
  );
  return layers(line("#f3ecda55", 16, edge), tone(ground.fog, edge));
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
  return layers(
    put(groundDrawing(terrain, variant, layout.turned), x, y),
    cleared && number === null ? nothing : put(sceneryDrawing(terrain, variant, number !== null), x, y),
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
    svg`<g stroke-linecap="butt">${put(line("#1420282e", 11, piers), 2, 5)}${line("#84653c", 11, piers)}
      <g stroke-dasharray="5.5 1.5">${line("#c09c63", 11, piers)}</g></g>`,
    stand(kind === "dealt" ? unknown : copy(`harbor ${kind}`, () => harborSign(kind)), sign, 0.98),
  );
}

export function mapLayer(scene: Scene, layout: Layout): Drawing {
  const { hexes, harbors } = scene.board;
  const clearings = scene.features.flatMap((feature) => feature.clearings ?? []);
  const cleared = new Set(clearings.flatMap((at) => touching(hexes, at)));
  const having = (terrain: Cell["terrain"]) => hexes.filter((hex) => hex.terrain === terrain);
  const sea = seas[scene.sea];
  return layers(
    layout.flat(shelf(hexes, sea)),
    scene.features.some(({ usesMargins }) => usesMargins) ? nothing : ornaments(hexes, sea, layout),
    swell(sea, layout),
    layout.flat([
      shallows(hexes, sea),
      svg`<g stroke-dasharray="3 9">${line("#e3f6f066", 2, outlines(having("blank"), 95))}</g>`,
      line("#ffffff4d", 1.8, outlines(having("sea"))),
    ]),
    ripples(having("sea"), sea, layout),
    layout.flat([fogPaper(hexes), line("#d9cdb0", 1.5, outlines(having("fog")))]),
    beaches(hexes, sea, layout),
    hexes.map((hex) =>
      guard([hex.at, hex.terrain, hex.number, cleared.has(hex), layout.turned], () =>
        tile(hex, cleared.has(hex), layout),
      ),
    ),
    harbors.map(({ at, kind }) => harbor(at, kind, layout)),
  );
}
