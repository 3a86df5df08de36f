/** The sea of the printed map, from the ocean in to the beaches. */

import { nothing, svg } from "lit";
import { compassRose } from "../art/cards.ts";
import type { Spot } from "../art/motifs.ts";
import { sand } from "../art/palette.ts";
import { type Drawing, layers, line, put, tone } from "../art/picture.ts";
import { creatureDrawing, waterMarks } from "../art/sea-life.ts";
import type { Sea } from "../art/seas.ts";
import { coastline, noise } from "./coast.ts";
import { distance, toward, within, xy } from "./geometry.ts";
import { type Cell, isLand, type Layout } from "./layout.ts";

const landOf = (hexes: readonly Cell[]) => hexes.filter(isLand).map(({ at }) => at);

/** Lays open water under all that a piece can stand on, however dark the ocean is, and lets it fall away in steps. */
export function shelf(hexes: readonly Cell[], { open }: Sea): Drawing {
  const onMap = hexes.filter(({ terrain }) => terrain !== "blank").map(({ at }) => at);
  const edge = coastline(onMap, 20, 30, [0.5]);
  return layers(
    line(`${open}40`, 330, edge),
    line(`${open}66`, 200, edge),
    svg`<path fill=${open} stroke=${open} stroke-width="90" d=${edge} />`,
  );
}

export function shallows(hexes: readonly Cell[], { shallows: [far, middle, near], light }: Sea): Drawing {
  const land = landOf(hexes);
  const [outer, inner] = [coastline(land, 10, 26, [0.25, 0.75]), coastline(land, 8, 18, [0.2, 0.5, 0.8])];
  // A stroke a little wider than the band over it leaves an engraver's contour line.
  const band = (color: string, width: number, d: string) =>
    layers(line(`${light}30`, width + 3, d), line(color, width, d));
  return layers(band(far, 92, outer), band(middle, 56, outer), band(near, 34, inner));
}

const BANK = "#b0925c";

/** The islands stand out of the water: surf, a shadow and a bank below the sand. */
export function beaches(hexes: readonly Cell[], { deep, light }: Sea, layout: Layout): Drawing {
  const coast = coastline(landOf(hexes), 8, 13);
  const lowered = (drawing: Drawing, x: number, y: number) => put(layout.flat(drawing), x, y);
  return layers(
    lowered(line(`${light}d9`, 11, coast), 0, 3),
    lowered(tone(`${deep}45`, coast), 6, 13),
    lowered(tone(BANK, coast), 1, 6),
    layout.flat(tone(sand, coast)),
  );
}

/** A compass rose and a creature, in whichever corners the map leaves free. */
export function ornaments(hexes: readonly Cell[], { light, deep, creature }: Sea, layout: Layout): unknown {
  const free = layout.margins.filter((margin) =>
    hexes.every(({ at }) => distance(layout.pointOf(at), margin) > 185),
  );
  const [rose, lair] = [free[0], free.slice(1).at(-1)];
  if (!rose) return nothing;
  const rhumbs = Array.from({ length: 32 }, (_, i) => `M${xy(rose)}L${xy(toward(rose, i * 11.25, 3600))}`);
  return layers(
    line(`${light}24`, 1.5, rhumbs.join("")),
    put(compassRose(`${light}d0`, deep), rose.x, rose.y, 1.5, layout.degrees),
    lair ? put(creatureDrawing(creature, light, deep), lair.x, lair.y, 1.15) : nothing,
  );
}

/** The weather's marks on the water beyond the map, as far as a wide screen shows it. */
export function swell({ weather, light }: Sea, { box }: Layout): Drawing {
  const crests: Spot[] = [];
  for (let y = box.y - 500; y < box.y + box.height + 500; y += 110) {
    for (let x = box.x - 800; x < box.x + box.width + 800; x += 190) {
      const spot = {
        x: Math.round(x + noise({ x, y }) * 150),
        y: Math.round(y + noise({ x: y, y: x }) * 70),
      };
      if (!within(box, spot) && noise(spot) < 0.6) crests.push([spot.x, spot.y, 0.8 + noise(spot)]);
    }
  }
  return svg`<g opacity=".7">${waterMarks(weather, light, crests)}</g>`;
}

/** The same on the map's own hexes of sea. */
export function ripples(water: readonly Cell[], { weather, light }: Sea, layout: Layout): Drawing {
  const crests = water.flatMap(({ at }): Spot[] => {
    const center = layout.pointOf(at);
    return [0, 170].map((turn) => {
      const { x, y } = toward(center, noise(center) * 360 + turn, 34);
      return [Math.round(x), Math.round(y), turn ? 0.7 : 1];
    });
  });
  return svg`<g class="detail">${waterMarks(weather, light, crests)}</g>`;
}
