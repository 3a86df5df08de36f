import { svg } from "lit";
import { numberToken } from "../../art/markers.ts";
import { sepia } from "../../art/palette.ts";
import type { Drawing } from "../../art/picture.ts";
import { layers, line, put, softly, xy } from "../../art/picture.ts";
import { shield } from "../../art/pieces.ts";
import type { Feature, Label } from "../../board/feature.ts";
import { between, touching } from "../../board/geometry.ts";
import { isLand, type Layout } from "../../board/layout.ts";
import { stand } from "../../board/map-layer.ts";
import { colorOf } from "../../board/scene.ts";
import type { VillageView } from "../../engine/index.ts";
import type { BoardSource } from "../mechanic.ts";
import type { State } from "../state.ts";
import { stockDrawing, villageDrawing } from "./art.ts";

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
  const huts = spot(0.58, 24);
  return layers(
    svg`<g stroke-dasharray="1 7">${line(sepia, 3, `M${xy(spot(1, -70))}L${xy(spot(1, 70))}`)}</g>
      <g class="detail">${put(softly(villageDrawing), huts.x, huts.y, 0.72)}</g>`,
    // Out of line with the numbers, or an isle would read as a row of four.
    stand(stockDrawing(cloth), spot(0.61, -35), 0.92),
    // Three sides meet at a corner, so no more lines than that can reach it.
    partners.map((seat, i) => stand(shield(colorOf(source, seat)), spot(0.78 - i * 0.21, 52 - i * 6), 0.58)),
    stand(numberToken(number), spot(0.04, 0), 0.84),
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
