import { svg } from "lit";
import { skull } from "../../art/markers.ts";
import type { Drawing } from "../../art/picture.ts";
import { layers, line, oval, put, tone, xy } from "../../art/picture.ts";
import type { Feature } from "../../board/feature.ts";
import { between } from "../../board/geometry.ts";
import type { Layout } from "../../board/layout.ts";
import { stand } from "../../board/map-layer.ts";
import type { BoardSource } from "../mechanic.ts";
import type { State } from "../state.ts";
import { COURSE_INK, calmSign } from "./art.ts";

function drawTrack(path: string[], layout: Layout): Drawing {
  const stops = path.map((at) => layout.pointOf(at));
  const arrows = stops.map((from, i) => {
    const to = stops[(i + 1) % stops.length] ?? from;
    const { x, y } = between(from, to, 0.27);
    return put(
      tone(COURSE_INK, "M-8-10 12 0-8 10-3 0z"),
      x,
      y,
      1,
      (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI,
    );
  });
  return svg`<g opacity=".4">
    <g stroke-dasharray="2 11">${line(COURSE_INK, 4.5, stops.length > 1 ? `M${stops.map(xy).join("L")}z` : "")}</g>
    ${arrows}${stops.map(({ x, y }) => put(layers(tone(COURSE_INK, oval(0, 0, 21)), put(skull, 0, 0, 0.9)), x, y, 0.8))}</g>`;
}

export function board({ path, calm }: State<"fleet">, source: BoardSource): Feature {
  const isAfloat = source.board.pirate !== null;
  const calms = calm && isAfloat ? [calm] : [];
  return {
    key: [path, calm, isAfloat],
    below: (layout) =>
      layers(
        isAfloat ? drawTrack(path, layout) : [],
        calms.map((at) => stand(calmSign(), layout.pointOf(at))),
      ),
    labels: calms.map((at) => ({ at, name: ({ mechanics }) => mechanics.fleet.calm })),
    pirateName: ({ mechanics }) => mechanics.fleet.fleet,
  };
}
