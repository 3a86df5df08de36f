/** The printed chart: sea, islands, numbers and harbors. It is drawn once for a map. */
import { nothing, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { compassRose } from "../art/cards.ts";
import { harborSign, numberToken } from "../art/markers.ts";
import { type Spot, waves } from "../art/motifs.ts";
import { ground } from "../art/palette.ts";
import { type Drawing, figures, layers, line, put, shape, tone } from "../art/picture.ts";
import { fogMark, TOKEN_Y, terrainDrawing, VARIANTS } from "../art/terrain.ts";
import { coastline, noise } from "./coast.ts";
import { between, distance, endsOf, hexPath, type Point, pointOf, toward, xy } from "./geometry.ts";
import { type Cell, isLand, type Layout, type Scene } from "./scene.ts";

export const SAND = "#f0dfae";

/** Stands a drawing on the chart. On a small screen the board's styles enlarge it. */
export const stand = (drawing: unknown, { x, y }: Point, scale = 1): Drawing =>
  put(svg`<g class="legible">${drawing}</g>`, x, y, scale);

const namesOf = (hexes: readonly Cell[]) => hexes.map(({ at }) => at);
export const outlines = (hexes: readonly Cell[], radius = 100): string =>
  hexes.map(({ at }) => hexPath(pointOf(at), radius)).join("");

export function shallows(hexes: readonly Cell[]): Drawing {
  const land = namesOf(hexes.filter(isLand));
  const [outer, inner] = [coastline(land, 14, 30, [0.25, 0.75]), coastline(land, 12, 20, [0.2, 0.5, 0.8])];
  return layers(line("#4ba3b0", 84, outer), line("#67b8bb", 42, outer), line("#93d0c6", 24, inner));
}

export function beaches(hexes: readonly Cell[]): Drawing {
  const coast = coastline(namesOf(hexes.filter(isLand)), 8, 17);
  return layers(
    line("#e6f7ec", 9, coast),
    put(tone("#b39659", coast), 1, 3),
    tone(SAND, coast),
    line("#7c6435", 1.6, coast),
  );
}

export function fogPaper(hexes: readonly Cell[]): Drawing {
  const edge = coastline(
    namesOf(hexes.filter(({ terrain }) => terrain === "fog")),
    -3,
    7,
    [0.04, 0.2, 0.35, 0.5, 0.65, 0.8, 0.96],
  );
  return layers(line("#f3ecda55", 16, edge), tone(ground.fog, edge));
}

function compass(hexes: readonly Cell[], layout: Layout): unknown {
  const center = layout.nooks.find((nook) => hexes.every(({ at }) => distance(pointOf(at), nook) > 205));
  if (!center) return nothing;
  const rhumbs = Array.from(
    { length: 32 },
    (_, i) => `M${xy(center)}L${xy(toward(center, i * 11.25, 3600))}`,
  );
  return layers(
    line("#d9f3ec1c", 1.5, rhumbs.join("")),
    put(compassRose("#e9e2c4", "#1d5a6e"), center.x, center.y, 1.6),
  );
}

function openSea(sea: readonly Cell[]): Drawing {
  const crests = sea.flatMap(({ at }): Spot[] => {
    const center = pointOf(at);
    return [0, 170].map((turn) => {
      const { x, y } = toward(center, noise(center) * 360 + turn, 34);
      return [Math.round(x), Math.round(y), turn ? 0.7 : 1];
    });
  });
  return layers(line("#e3f6f038", 1.8, outlines(sea)), waves(...crests));
}

const dealt = layers(
  tone("#d9c592", hexPath({ x: 0, y: 0 }, 94)),
  line("#8a7346", 5, "M-26-44h10l32 30h10M-26-14h10l32-30h10M20-51l7 7-7 7M20-21l7 7-7 7"),
);

function tile({ at, terrain, number }: Cell): unknown {
  const { x, y } = pointOf(at);
  if (terrain === "sea" || terrain === "blank") return nothing;
  if (terrain === "fog") return put(fogMark, x, y);
  const variant = Math.floor(noise({ x, y }) * VARIANTS);
  return layers(
    put(terrain === "dealt" ? dealt : terrainDrawing(terrain, variant), x, y),
    number === null ? nothing : stand(numberToken(number), { x, y: y + TOKEN_Y }, 0.94),
  );
}

export function harbor(at: string, kind: Scene["board"]["harbors"][number]["kind"], layout: Layout): Drawing {
  const sign = layout.offshore(at, 62);
  const piers = endsOf(at)
    .map((end) => `M${xy(between(end, sign, 0.06))}L${xy(sign)}`)
    .join("");
  const unknown = layers(shape("#fdf6e3", "M-30 0a30 30 0 1 0 60 0a30 30 0 1 0-60 0z"), figures("?", 40, 14));
  return layers(
    put(line("#10202840", 15, piers), 2, 4),
    svg`<g stroke-linecap="butt">${line("#3f2a17", 16, piers)}<g stroke-dasharray="6 1.6">${line("#cf9f5f", 12, piers)}</g></g>`,
    stand(kind === "dealt" ? unknown : harborSign(kind), sign, 0.98),
  );
}

export function chart({ hexes, harbors }: Scene["board"], layout: Layout): Drawing {
  const having = (terrain: Cell["terrain"]) => hexes.filter((hex) => hex.terrain === terrain);
  return layers(
    tone("#3c93a6", outlines(hexes.filter(({ terrain }) => terrain !== "blank"))),
    compass(hexes, layout),
    shallows(hexes),
    svg`<g stroke-dasharray="3 9">${line("#e3f6f066", 2, outlines(having("blank"), 95))}</g>`,
    openSea(having("sea")),
    fogPaper(hexes),
    line("#c9bb9a", 1.5, outlines(having("fog"))),
    beaches(hexes),
    hexes.map((hex) => guard([hex.at, hex.terrain, hex.number], () => tile(hex))),
    harbors.map(({ at, kind }) => harbor(at, kind, layout)),
  );
}
