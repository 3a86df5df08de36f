import { html, LitElement, nothing, unsafeCSS } from "lit";
import * as m from "../art/motifs.ts";
import { ground } from "../art/palette.ts";
import { type Drawing, inked, layers, tone } from "../art/picture.ts";
import { ocean, seas } from "../art/seas.ts";
import { vars } from "../art/vars.ts";
import type { Terrain } from "../engine/index.ts";
import { define } from "../ui/define.ts";
import { boxAround, pointOf } from "./geometry.ts";
import { Layout } from "./layout.ts";
import { fogPaper, outlines } from "./map-layer.ts";
import { drawAbove, drawBelow, type Scene } from "./scene.ts";
import styles from "./thumbnail.css?inline";
import { beaches, shallows } from "./water.ts";

/** At this size one or two large motifs say more than a scene, and all hexes of a terrain share their elements. */
const emblems: [Terrain, m.Motif, Required<m.Spot>[]][] = [
  [
    "forest",
    m.pine,
    [
      [-34, 38, 1.8],
      [34, 48, 1.9],
    ],
  ],
  ["pasture", m.lamb, [[2, 34, 2.6]]],
  [
    "fields",
    m.wheat,
    [
      [-36, 44, 2.7],
      [0, 44, 3.4],
      [36, 44, 2.7],
    ],
  ],
  ["hills", m.bricks, [[0, 32, 2.9]]],
  ["mountains", m.peak, [[0, 42, 1.7]]],
  ["gold", m.nuggets, [[-2, 30, 3.2]]],
  ["desert", m.dune, [[0, 22, 1.7]]],
  ["fog", m.cloud, [[2, 22, 1.8]]],
];

function land({ hexes }: Scene["board"]): Drawing {
  return layers(
    ...emblems.map(([terrain, motif, spots]) => {
      const cells = hexes.filter((hex) => hex.terrain === terrain);
      const centers = cells.map(({ at }) => pointOf(at));
      return layers(
        tone(ground[terrain], outlines(cells, 94)),
        motif(
          ...centers.flatMap(({ x, y }) =>
            spots.map(([dx, dy, scale]): m.Spot => [Math.round(x + dx), y + dy, scale]),
          ),
        ),
      );
    }),
  );
}

/** A small, still picture of a map. */
export class HexshoreMap extends LitElement {
  static override properties = { view: { attribute: false } };
  static override styles = unsafeCSS(styles);

  declare view: Scene | undefined;

  protected override render() {
    const scene = this.view;
    if (!scene?.board.hexes.length) return nothing;
    const { board } = scene;
    const { x, y, width, height } = boxAround(
      board.hexes.map(({ at }) => pointOf(at)),
      140,
      150,
    );
    const [layout, sea] = [new Layout(board), seas[scene.sea]];
    const parts = [
      shallows(board.hexes, sea),
      fogPaper(board.hexes),
      beaches(board.hexes, sea, layout),
      land(board),
      drawBelow(scene, layout),
      drawAbove(scene, layout),
    ];
    return html`<svg aria-hidden="true" ${vars(ocean(sea))} viewBox="${x} ${y} ${width} ${height}">${inked(parts)}</svg>`;
  }
}

define("hexshore-map", HexshoreMap);

declare global {
  interface HTMLElementTagNameMap {
    "hexshore-map": HexshoreMap;
  }
}
