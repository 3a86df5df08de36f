import { nothing } from "lit";
import { cream, sand } from "../../art/palette.ts";
import { layers, line, oval, put, shape, tone } from "../../art/picture.ts";
import { shield } from "../../art/pieces.ts";
import type { Feature, Label } from "../../board/feature.ts";
import { pointOf } from "../../board/geometry.ts";
import { stand } from "../../board/map-layer.ts";
import type { Layout } from "../../board/scene.ts";
import { colorOf } from "../../board/scene.ts";
import type { BoardSource, State } from "../mechanic.ts";
import { cornerSign, noStartSign, wonderDrawing } from "./art.ts";

const islet = "M-84 28c-4-20 20-30 44-32s70-6 98 4 32 34 10 46-50 14-78 12-70-8-74-30z";

/** A claimed wonder rises on an islet in its owner's margin. */
function drawSite({ id, owner, level }: Site, levels: number, source: BoardSource, layout: Layout): unknown {
  if (owner === null) return nothing;
  const { x, y } = layout.margins[owner] ?? layout.frame;
  return put(
    layers(
      line("#67b8bb", 26, islet),
      tone(sand, islet),
      line("#7c6435", 1.6, islet),
      put(wonderDrawing(id, level), 0, -22, 1.5),
      put(shield(colorOf(source, owner)), -62, 40),
      Array.from({ length: levels }, (_, i) =>
        shape(i < level ? "#f6c945" : cream, oval(-22 + i * 22, 54, 8)),
      ),
    ),
    x,
    // Above the zoom button.
    Math.min(y, layout.box.y + layout.box.height - 200),
  );
}

export type Site = State<"wonders">["list"][number];

export function board({ list, noStart, levels }: State<"wonders">, source: BoardSource): Feature {
  const barred = source.phase === undefined || source.phase === "setup" ? noStart : [];
  return {
    key: [list, barred],
    below: (layout) =>
      layers(
        barred.map((at) => stand(noStartSign(), pointOf(at))),
        list.map(({ id, corners }) => corners.map((at) => stand(cornerSign(id), pointOf(at)))),
        list.map((site) => drawSite(site, levels, source, layout)),
      ),
    labels: list.flatMap(({ id, corners }) =>
      corners.map((at): Label => ({ at, name: ({ mechanics }) => mechanics.wonders.names[id] })),
    ),
    usesMargins: true,
  };
}
