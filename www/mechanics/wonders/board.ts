import { nothing } from "lit";
import { cream, ink, sand } from "../../art/palette.ts";
import { layers, line, oval, put, shape, softly, tone } from "../../art/picture.ts";
import { shield } from "../../art/pieces.ts";
import type { Feature, Label, Pose } from "../../board/feature.ts";
import type { Point } from "../../board/geometry.ts";
import type { Layout } from "../../board/layout.ts";
import { stand } from "../../board/map-layer.ts";
import { colorOf } from "../../board/scene.ts";
import type { BoardSource } from "../mechanic.ts";
import type { State } from "../state.ts";
import { cornerSign, noStartSign, wonderDrawing } from "./art.ts";

const islet = "M-84 28c-4-20 20-30 44-32s70-6 98 4 32 34 10 46-50 14-78 12-70-8-74-30z";

function sitePoint(owner: number, layout: Layout): Point {
  const corner = layout.margins[owner];
  if (!corner) return layout.flanks[owner - layout.margins.length] ?? layout.frame;
  const { x, y } = corner;
  const { box } = layout;
  // The zoom button has the lower right corner.
  return { x, y: x > box.x + box.width / 2 ? Math.min(y, box.y + box.height - 200) : y };
}

/** The wonder is shown large as it now stands, and settles on its islet. */
const rising = ({ x, y }: Point): Pose[] => [
  { opacity: 0, scale: 0.6, x, y: y + 70 },
  { at: 0.25, scale: 1.1, x, y },
  { at: 0.7, x, y },
  { opacity: 0.4, scale: 0.45, y: -22 },
];

/** A claimed wonder rises on an islet in its owner's margin. */
function drawSite({ id, owner, level }: Site, levels: number, source: BoardSource, layout: Layout): unknown {
  if (owner === null) return nothing;
  const { x, y } = sitePoint(owner, layout);
  return put(
    layers(
      line("#7cc0c1", 26, islet),
      tone(sand, islet),
      put(wonderDrawing(id, level), 0, -22, 1.5),
      put(shield(colorOf(source, owner)), -62, 40),
      Array.from({ length: levels }, (_, i) => shape(i < level ? ink : cream, oval(-22 + i * 22, 54, 8))),
    ),
    x,
    y,
  );
}

export type Site = State<"wonders">["list"][number];

export function board({ list, noStart, levels }: State<"wonders">, source: BoardSource): Feature {
  const barred = source.phase === undefined || source.phase === "setup" ? noStart : [];
  return {
    key: [list, barred],
    below: (layout) =>
      layers(
        barred.map((at) => stand(softly(noStartSign()), layout.pointOf(at))),
        list.map(({ id, corners }) =>
          corners.map((at) => stand(softly(cornerSign(id)), layout.pointOf(at), 0.85)),
        ),
        list.map((site) => drawSite(site, levels, source, layout)),
      ),
    labels: list.flatMap(({ id, corners }) =>
      corners.map((at): Label => ({ at, name: ({ mechanics }) => mechanics.wonders.names[id] })),
    ),
    usesMargins: true,
    animate(event, effects) {
      if (event.type !== "wonder-built") return;
      const { box } = effects.layout;
      const site = sitePoint(event.seat, effects.layout);
      // Half way to the middle of the board, where it has room.
      const inward = { x: (box.x + box.width / 2 - site.x) / 2, y: (box.y + box.height / 2 - site.y) / 2 };
      void effects.play(put(wonderDrawing(event.wonder, event.level), 0, 0, 3.3), site, rising(inward), 1900);
      effects.burst(site, event.seat, 1600);
    },
  };
}
