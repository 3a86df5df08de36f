/** What the editor draws over the board: areas, problems and how often the bots got somewhere. */

import { svg } from "lit";
import { iconPath } from "../../art/icons.ts";
import { cream, ink } from "../../art/palette.ts";
import {
  type Drawing,
  figures,
  hexPath,
  layers,
  line,
  oval,
  plate,
  put,
  shape,
  tone,
} from "../../art/picture.ts";
import { across, endsOf, keyAt, keyOf, kindOf, pointOf, sidesOf, xy } from "../../board/geometry.ts";
import { stand } from "../../board/map-layer.ts";
import { patchesOf } from "../../draft/areas.ts";
import { roleLooks } from "../../draft/pictures.ts";
import type { Problem, RegionView } from "../../engine/index.ts";
import type { Reach } from "./trials.ts";

const DANGER = "#c4261a";

function border(hexes: readonly string[], color: string): Drawing {
  const inside = new Set(hexes.map(keyOf));
  const edge = hexes
    .flatMap(sidesOf)
    .filter((side) => !inside.has(keyAt(across(side))))
    .map((side) => `M${endsOf(side).map(xy).join("L")}`)
    .join("");
  const cover = hexes.map((at) => hexPath(pointOf(at))).join("");
  return layers(tone(`${color}38`, cover), line(cream, 15, edge), line(color, 9, edge));
}

/** Above the hex's number. */
const over = (at: string, drawing: Drawing) => stand(drawing, { ...pointOf(at), y: pointOf(at).y - 42 });

export const areas = (regions: readonly RegionView[]): Drawing =>
  layers(
    ...regions.map(({ role, hexes }) => {
      const { color, sign } = roleLooks[role];
      const badge = layers(
        shape(color, oval(0, 0, 27)),
        put(line("#fff", 2.4, iconPath(sign)), -18, -18, 1.5),
      );
      return svg`<g data-role=${role}>${border(hexes, color)}${hexes.map((at) => over(at, badge))}</g>`;
    }),
  );

/** One hex for each island of an area. */
const middles = (hexes: readonly string[]): string[] =>
  patchesOf(hexes).flatMap((island) => island[island.length >> 1] ?? []);

export const reach = (reaches: readonly Reach[]): Drawing =>
  layers(
    ...reaches.map(({ hexes, share }) => {
      const color = share === 0 ? DANGER : ink;
      const label = layers(shape(color, plate(104, 46, 14)), figures(percent(share), 34, 11, cream));
      return layers(
        border(hexes, color),
        middles(hexes).map((at) => over(at, label)),
      );
    }),
  );

/** Never 0% for something that happened. */
export const percent = (share: number): string => `${share > 0 ? Math.max(1, Math.round(share * 100)) : 0}%`;

/** Each flag bears its problem's number in the list. */
export const flags = (problems: readonly Problem[]): Drawing =>
  layers(
    ...problems.map(({ at }, index) => {
      if (!at || at === "frame" || problems.findIndex((other) => other.at === at) < index) return null;
      const { x, y } = pointOf(at);
      const ring = kindOf(at) === "hex" ? hexPath({ x, y }, 88) : oval(x, y, 54);
      const badge = layers(
        line(cream, 10, oval(0, 0, 26)),
        shape(DANGER, oval(0, 0, 26)),
        figures(index + 1, 38, 13, "#fff"),
      );
      return svg`<g data-problem=${at}>${line(cream, 21, ring)}${line(DANGER, 12, ring)}${stand(badge, { x: x + 48, y: y - 52 })}</g>`;
    }),
  );
