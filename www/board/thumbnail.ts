import { css, html, LitElement, nothing } from "lit";
import * as m from "../art/motifs.ts";
import { ground } from "../art/palette.ts";
import { type Drawing, inked, layers, tone } from "../art/picture.ts";
import { define } from "../define.ts";
import type { Terrain } from "../engine.ts";
import { beaches, fogPaper, outlines, shallows } from "./chart.ts";
import { boxAround, pointOf } from "./geometry.ts";
import { landmarks, underfoot } from "./mechanics.ts";
import { Layout, type Scene } from "./scene.ts";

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
  static override styles = css`
    :host { display: block; overflow: hidden; background: radial-gradient(farthest-corner, #3c93a6 45%, #27708a); }
    svg { display: block; width: 100%; height: 100%; }
  `;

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
    const parts = [
      shallows(board.hexes),
      fogPaper(board.hexes),
      beaches(board.hexes),
      land(board),
      underfoot(scene, new Layout(board)),
      landmarks(scene),
    ];
    return html`<svg aria-hidden="true" viewBox="${x} ${y} ${width} ${height}">${inked(parts)}</svg>`;
  }
}

define("hexshore-map", HexshoreMap);

declare global {
  interface HTMLElementTagNameMap {
    "hexshore-map": HexshoreMap;
  }
}
