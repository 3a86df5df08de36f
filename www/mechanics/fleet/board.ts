import { svg } from "lit";
import { skull } from "../../art/markers.ts";
import type { Drawing } from "../../art/picture.ts";
import { layers, line, oval, put, tone, xy } from "../../art/picture.ts";
import type { Feature } from "../../board/feature.ts";
import { between } from "../../board/geometry.ts";
import type { Layout } from "../../board/scene.ts";
import type { BoardSource, State } from "../mechanic.ts";

function drawTrack(path: string[], layout: Layout): Drawing {
  const stops = path.map((at) => layout.pointOf(at));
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
  return svg`<g opacity=".4">
    <g stroke-dasharray="2 11">${line("#1d2b38", 4.5, stops.length > 1 ? `M${stops.map(xy).join("L")}z` : "")}</g>
    ${arrows}${stops.map(({ x, y }) => put(layers(tone("#1d2b38", oval(0, 0, 21)), put(skull, 0, 0, 0.9)), x, y, 0.8))}</g>`;
}

export function board({ path }: State<"fleet">, source: BoardSource): Feature {
  const isAfloat = source.board.pirate !== null;
  return {
    key: [path, isAfloat],
    below: isAfloat ? (layout) => drawTrack(path, layout) : undefined,
    pirateName: ({ mechanics }) => mechanics.fleet.fleet,
  };
}
