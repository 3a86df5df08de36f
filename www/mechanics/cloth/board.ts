import { svg } from "lit";
import { countDisc, numberToken } from "../../art/markers.ts";
import type { Drawing } from "../../art/picture.ts";
import { layers, put } from "../../art/picture.ts";
import { shield } from "../../art/pieces.ts";
import type { Feature, Label } from "../../board/feature.ts";
import { between, pointOf, touching } from "../../board/geometry.ts";
import { stand } from "../../board/map-layer.ts";
import { colorOf, isLand } from "../../board/scene.ts";
import type { VillageView } from "../../engine/index.ts";
import type { BoardSource, State } from "../mechanic.ts";
import { clothDrawing, villageDrawing } from "./art.ts";

function drawVillage({ at, number, cloth, partners }: VillageView, source: BoardSource): Drawing {
  const corner = pointOf(at);
  const isle = touching(source.board.hexes, at).find(isLand);
  const inland = between(corner, pointOf(isle?.at ?? at), 0.6);
  // The side of the village that faces the middle of the isle.
  const inward = inland.y > corner.y ? 1 : -1;
  return layers(
    put(
      layers(
        put(villageDrawing, -27, 2, 0.95),
        svg`<g opacity=${cloth > 0 ? 1 : 0.35}>${put(clothDrawing, 33, 1, 0.78)}</g>`,
        partners.map((seat, i) => put(shield(colorOf(source, seat)), i * 17 - 58, inward * 25, 0.46)),
      ),
      inland.x,
      inland.y,
    ),
    stand(countDisc(cloth), { x: inland.x + 56, y: inland.y + inward * 16 }, 1.15),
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
  above: () => layers(villages.map((village) => drawVillage(village, source))),
  labels: villages.map(label),
  clearings: villages.map(({ at }) => at),
});
