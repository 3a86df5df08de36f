import { svg } from "lit";
import { countDisc, numberToken } from "../../art/markers.ts";
import type { Drawing } from "../../art/picture.ts";
import { layers, put, softly } from "../../art/picture.ts";
import { shield } from "../../art/pieces.ts";
import type { Feature, Label } from "../../board/feature.ts";
import { between, touching } from "../../board/geometry.ts";
import { isLand, type Layout } from "../../board/layout.ts";
import { stand } from "../../board/map-layer.ts";
import { colorOf } from "../../board/scene.ts";
import type { VillageView } from "../../engine/index.ts";
import type { BoardSource, State } from "../mechanic.ts";
import { clothDrawing, villageDrawing } from "./art.ts";

function drawVillage(
  { at, number, cloth, partners }: VillageView,
  source: BoardSource,
  layout: Layout,
): Drawing {
  const corner = layout.pointOf(at);
  const middle = layout.pointOf(touching(source.board.hexes, at).find(isLand)?.at ?? at);
  // An isle has a village in each half, so each spreads across the line from its corner to the middle.
  const across = { x: (corner.y - middle.y) / 100, y: (middle.x - corner.x) / 100 };
  const way = across.x + across.y < 0 ? -1 : 1;
  const spot = (inland: number, aside: number) => {
    const { x, y } = between(corner, middle, inland);
    return { x: x + across.x * aside * way, y: y + across.y * aside * way };
  };
  const [huts, bolt] = [spot(0.56, -30), spot(0.56, 26)];
  const apart = Math.min(18, 72 / partners.length);
  return layers(
    put(softly(villageDrawing), huts.x, huts.y, 0.8),
    svg`<g opacity=${cloth > 0 ? 1 : 0.35}>${put(softly(clothDrawing), bolt.x, bolt.y, 0.72)}</g>`,
    stand(countDisc(cloth), spot(0.6, 54), 1.1),
    partners.map((seat, i) =>
      put(shield(colorOf(source, seat)), huts.x + (i - (partners.length - 1) / 2) * apart, huts.y + 19, 0.52),
    ),
    stand(numberToken(number), corner, 0.76),
  );
}

const label = ({ at, number, cloth }: VillageView): Label => ({
  at,
  name: ({ mechanics: { cloth: text }, terms }) =>
    `${text.village} ${number}${terms.comma}${text.cloth} ${cloth}`,
});

export const board = ({ villages }: State<"cloth">, source: BoardSource): Feature => ({
  key: villages,
  above: (layout) => layers(villages.map((village) => drawVillage(village, source, layout))),
  labels: villages.map(label),
  clearings: villages.map(({ at }) => at),
});
