/** A little picture of each landfall, about 200 by 120, with the water round its coasts. */
import { svg } from "lit";
import { chip, pirate, skull } from "../../art/markers.ts";
import * as m from "../../art/motifs.ts";
import { cream, ground, ink, sand } from "../../art/palette.ts";
import {
  type Drawing,
  layers,
  line,
  oval,
  picture,
  put,
  shape,
  smoothLoop,
  tone,
} from "../../art/picture.ts";
import type { ScenarioId } from "../../engine/index.ts";

type Isle = [x: number, y: number, rx: number, ry: number, soil?: string];

/** An ellipse with bays and capes, which are the same each time. */
export function ragged(x: number, y: number, rx: number, ry: number, count: number, depth: number): string {
  const point = (_: unknown, index: number) => {
    const angle = (2 * Math.PI * index) / count;
    const reach = 1 + depth * Math.sin(index * index * 1.7 + x + 3 * y);
    return { x: x + rx * reach * Math.cos(angle), y: y + ry * reach * Math.sin(angle) };
  };
  return smoothLoop(Array.from({ length: count }, point));
}

const coast = ([x, y, rx, ry]: Isle, inset = 0) =>
  ragged(x, y, rx - inset, ry - inset * 0.8, Math.round(8 + rx / 5), 0.13);

const [wall, tiles, stone, wood] = ["#f6e9c8", "#c4553b", "#b9b2a4", "#8a6238"];

/** Buildings take a finer pen than pieces do, whatever their size. */
const built = (...parts: Drawing[]) => svg`<g stroke-width="1.6">${parts}</g>`;

const house = (x: number, y: number, scale = 1) =>
  put(
    built(
      shape(wall, "M-10 0v-12l7-8h13v20z"),
      shape(tiles, "M-4-21h14l6 10H3z"),
      shape("#dcc595", "M3 0v-11h11V0z"),
      tone(ink, "M-6 0v-7h4v7z"),
    ),
    x,
    y,
    scale,
  );

const hut = (x: number, y: number) =>
  put(
    built(
      shape(wall, "M-9-9h18v9q-9 3-18 0z"),
      shape("#d9a84e", "M0-25Q5-14 13-8 0-4-13-8-5-14 0-25z"),
      tone(ink, "M-2 1v-6h5v6z"),
    ),
    x,
    y,
  );

const palm = (x: number, y: number, scale = 1) =>
  put(
    layers(
      line(wood, 3, "M0 0q4-12 1-24"),
      tone(
        "#4d8259",
        "M1-24q-12-3-17 7 2-14 15-11-3-7-11-7 11-4 14 5 5-9 15-4-8 1-10 6 13 0 13 13-6-10-19-9z",
      ),
    ),
    x,
    y,
    scale,
  );

const lighthouse = built(
  tone("#f8de9b", "M0-47l46-12v22zM0-47l-26-7v13z"),
  shape(wall, "M-10 0l4-40H6l4 40z"),
  shape(tiles, "M-8.6-13l1-11H7.6l1 11zM-8-52l8-9 8 9z"),
  shape("#f6c945", "M-5-41v-11H5v11z"),
  line(ink, 2.5, "M-9-40H9"),
);

const idol = (x: number, y: number, scale: number) =>
  put(
    built(
      shape(stone, "M-11 0l1-38q10-7 20 0l1 38z"),
      tone("#948d80", "M5-40l4.5 2 1 37H5z"),
      line(ink, 1.8, "M-7-29h5M2-29h5M-1-28l-2 11h6M-5-10H5"),
    ),
    x,
    y,
    scale,
  );

const dyedCloth = built(
  line(wood, 2.5, "M-34 0v-36M34 0v-36"),
  line(ink, 1.2, "M-34-34q34 7 68 0"),
  shape("#9a4fb0", "M-28-33l16 2q2 12-1 23l-15-1q3-12 0-24z"),
  shape("#f3c34a", "M-8-31H8q2 10-1 19H-8q2-9 0-19z"),
  shape(tiles, "M12-31l16-2q2 13-1 25H12q3-12 0-23z"),
  line(cream, 1.6, "M-25-14h10M15-13h9M15-17h10"),
);

const keep = built(
  shape("#6f6b78", "M-30 0l1-30h6v5h5v-5h6v8h24v-8h6v5h5v-5h6l1 30z"),
  shape("#8f8b98", "M-13 0l1-46h6v5h3v-5h6v5h3v-5h6l1 46z"),
  shape("#2b2830", "M0-46v-22h24l-5 7 5 7H0M-5 0v-8a5 5 0 0 1 10 0v8z"),
  put(skull, 0, -27, 0.55),
);

const temple = built(
  shape("#5f9fb0", "M-19-39a19 20 0 0 1 38 0z"),
  shape("#f6c945", "M0-58v-11l10 3-10 4"),
  shape("#dcc595", "M-37 0v-5h5v-4h64v4h5v5z"),
  shape("#6b5236", "M-27-9v-21h54v21z"),
  shape(wall, `${[-29, -16, -3, 10, 23].map((x) => `M${x}-9v-21h6v21z`).join("")}M-34-30v-4L0-46l34 12v4z`),
);

const crane = built(
  line(wood, 2.5, "M0 0v-46M9-38l-32-14M0-18l9 18"),
  line(ink, 1, "M-22-51v17"),
  shape(wall, "M-28-34h12v8h-12z"),
);

const sunrise = layers(
  line("#e9a93a", 2.5, "M-30-6l-11-3M-23-20l-9-8M-9-29l-4-11M9-29l4-11M23-20l9-8M30-6l11-3"),
  tone("#f6c945", "M-24 4a24 26 0 0 1 48 0z"),
);

const present = built(shape("#f3c34a", "M-8 0v-12H8V0z"), line(tiles, 2.5, "M0-1v-11l-5-5m5 5l5-5"));

const [green, dark] = [ground.pasture, ground.forest];

const scenes: Record<ScenarioId, { isles: Isle[]; behind?: Drawing; on(): unknown[] }> = {
  base: {
    isles: [[0, 14, 88, 40]],
    on: () => [
      tone(ground.fields, ragged(-38, 22, 30, 14, 9, 0.1)),
      m.peak([8, 2, 0.8]),
      m.peak([40, 4, 0.52]),
      m.pine([-30, 2, 0.7], [-52, 8, 0.58]),
      m.wheat([-54, 28, 0.7], [-44, 33, 0.7], [-34, 28, 0.7], [-24, 34, 0.7]),
      m.lamb([60, 22, 0.6]),
      house(26, 26),
      house(2, 36, 1.15),
    ],
  },
  "new-shores": {
    isles: [
      [-42, 16, 50, 36],
      [46, -14, 25, 14],
      [66, 32, 27, 16, ground.desert],
    ],
    on: () => [
      m.oak([-66, 12, 0.7]),
      m.pine([-46, 6, 0.7]),
      put(lighthouse, -14, 16),
      house(-50, 36),
      palm(48, -12),
      m.nuggets([66, 37, 0.9]),
      m.glint([82, 16, 0.8]),
    ],
  },
  "four-islands": {
    isles: [
      [-42, -12, 38, 19, dark],
      [44, -10, 38, 19, ground.mountains],
      [-50, 36, 36, 17, ground.fields],
      [40, 38, 38, 17],
    ],
    on: () => [
      m.pine([-56, -8, 0.65], [-28, -10, 0.6]),
      m.pine([-42, -2, 0.8]),
      m.peak([44, -4, 0.68]),
      m.wheat([-66, 40, 0.7], [-56, 44, 0.7]),
      house(-40, 42, 0.9),
      m.lamb([28, 44, 0.65], [54, 42, 0.55]),
    ],
  },
  "fog-islands": {
    isles: [
      [-52, 28, 40, 24],
      [34, 6, 54, 28, dark],
    ],
    on: () => [
      m.goldCrag([34, 4, 0.9]),
      m.glint([58, -40, 0.9]),
      m.pine([-68, 28, 0.65]),
      house(-48, 38),
      m.cloud([-12, -8, 1.05], [70, 12, 0.95]),
      m.cloud([22, 28, 1.3], [-52, -22, 0.7]),
      m.cloud([62, 44, 0.8]),
    ],
  },
  "through-the-desert": {
    isles: [[0, 14, 92, 40]],
    on: () => [
      tone(ground.desert, "M-22-19q26-7 56 0-10 32 8 64-38 9-76 1 20-30 12-65z"),
      m.dune([6, -4, 0.75]),
      m.dune([10, 40, 0.6]),
      m.cactus([-8, 22, 0.85]),
      line(wood, 2, "M-38 30h4m5-1h4m5-1h4m13-1h4m5-2h4m5-2h4m5-1h4m5-1h4"),
      m.pine([-44, 6, 0.7]),
      house(-60, 28),
      palm(50, 12, 1.25),
      palm(68, 22),
      m.nuggets([52, 32, 0.6]),
    ],
  },
  "forgotten-tribe": {
    isles: [
      [0, 10, 56, 29, dark],
      [-72, 36, 21, 12, ground.desert],
      [70, 38, 22, 12, ground.desert],
      [78, -10, 15, 9, ground.desert],
    ],
    on: () => [
      palm(-38, 8, 1.1),
      idol(24, 12, 0.85),
      idol(-6, 22, 1.4),
      palm(40, 20, 0.8),
      put(present, -72, 40),
      put(chip, 70, 30, 0.42),
      put(present, 78, -7, 0.7),
    ],
  },
  "cloth-for-catan": {
    isles: [
      [-18, 14, 72, 37],
      [76, 30, 21, 14, ground.desert],
    ],
    on: () => [
      palm(-62, 6, 1.15),
      put(dyedCloth, -8, 10, 1.15),
      hut(-52, 32),
      hut(-22, 40),
      m.lamb([18, 36, 0.65]),
      hut(76, 33),
    ],
  },
  "pirate-islands": {
    isles: [
      [-30, 16, 60, 33, ground.gold],
      [74, -12, 17, 9, ground.gold],
    ],
    on: () => [
      m.rocks([-72, 22, 0.9], [74, -8, 0.8]),
      put(keep, -30, 22, 1.15),
      m.rocks([4, 34, 0.9]),
      put(pirate, 62, 32, 0.68),
    ],
  },
  wonders: {
    isles: [[0, 16, 86, 38]],
    on: () => [
      m.oak([-56, 14, 0.75]),
      put(crane, 62, 16),
      put(temple, -2, 22, 1.15),
      m.bricks([48, 34, 0.6]),
      m.pine([-46, 38, 0.55]),
      tone(sand, "M-14 23h24l10 23h-40z"),
    ],
  },
  "new-world": {
    isles: [
      [-8, 12, 50, 25, dark],
      [-70, 36, 23, 13],
      [62, 36, 30, 15, ground.fields],
      [-68, -12, 16, 9, ground.desert],
    ],
    behind: put(sunrise, 48, -8),
    on: () => [
      m.peak([-10, 14, 0.85]),
      line(tiles, 2, "M-10-40v-17"),
      shape(tiles, "M-10-58l14 4-14 5z"),
      palm(24, 24, 0.9),
      palm(-70, 38, 0.9),
      tone("#5aa5b2", oval(56, 37, 8, 3)),
      palm(72, 38, 0.8),
    ],
  },
};

function islandDrawing(port: ScenarioId): Drawing {
  const { isles, behind, on } = scenes[port];
  const coasts = isles.map((isle) => coast(isle)).join("");
  return svg`<g class="shallows">${line("#8fc7c8", 30, coasts)}${line("#b5e0dc", 15, coasts)}</g>
    <g class="land" stroke-width="2">
      ${behind}${put(shape("#a98d5f", coasts), 0, 4)}${shape(sand, coasts)}
      ${isles.map((isle) => tone(isle[4] ?? green, coast(isle, 6)))}${on()}
    </g>`;
}

export const islandPicture = (port: ScenarioId) =>
  picture(`landfall ${port}`, () => islandDrawing(port), 210, 130);
