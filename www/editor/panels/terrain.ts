import { html, nothing } from "lit";
import { numberIcon } from "../../art/index.ts";
import { button, iconButton, toggle } from "../../screens/controls.ts";
import { numberBrushes, terrainBrushes, tiles, tokens } from "../brushes.ts";
import { dealAllNumbers, hiddenCount, refitPool, resize, slide } from "../edits/cells.ts";
import { groundPicture } from "../pictures.ts";
import { MOST_COLUMNS, MOST_ROWS } from "../sketch.ts";
import { countOf, type Desk, note, palette, settings, stepper, withCount } from "./parts.ts";

/** The map letters of `tiles`, by which a pool counts them. */
const LETTERS = "FHPGMXD~";
const POOL_RANGE = [0, MOST_ROWS * MOST_COLUMNS] as const;

const slides = [
  ["back", 0, -1],
  ["up", -1, 0],
  ["down", 1, 0],
  ["next", 0, 1],
] as const;

export function terrainPanel(desk: Desk) {
  const { bench, words } = desk;
  const { rows, columns } = bench.sketch;
  return [
    palette(desk, words.tabs.terrain, terrainBrushes),
    settings(
      words.size,
      stepper(desk, {
        name: "rows",
        label: words.rows,
        value: rows,
        range: [3, MOST_ROWS],
        set: (sketch, value) => resize(sketch, value, columns),
      }),
      stepper(desk, {
        name: "columns",
        label: words.columns,
        value: columns,
        range: [3, MOST_COLUMNS],
        set: (sketch, value) => resize(sketch, rows, value),
      }),
      html`<div class="stepper" role="group" aria-label=${words.slide}><span>${words.slide}</span>${slides.map(
        ([way, down, right]) =>
          iconButton(`slide-${way}`, way, words.ways[way], () =>
            bench.edit((sketch) => slide(sketch, down, right)),
          ),
      )}</div>`,
    ),
    poolSection(desk),
  ];
}

/** The tiles and numbers that fog and random cells are drawn from. */
export function poolSection(desk: Desk) {
  const { bench, words } = desk;
  const { pool } = bench.sketch.scenario;
  const hidden = hiddenCount(bench.sketch);
  if (hidden === 0) return nothing;
  const tileCounts = tiles.map((terrain, index) => {
    const letter = LETTERS.charAt(index);
    return stepper(desk, {
      name: terrain,
      label: words.terms.terrain[terrain],
      picture: groundPicture(terrain),
      value: pool.tiles[letter] ?? 0,
      range: POOL_RANGE,
      set: ({ scenario }, count) => Object.assign(scenario.pool.tiles, { [letter]: count }),
    });
  });
  const tokenCounts = tokens.map((number) =>
    stepper(desk, {
      name: `${number}`,
      label: `${number}`,
      picture: numberIcon(number),
      value: countOf(pool.numbers, number),
      range: POOL_RANGE,
      set({ scenario }, count) {
        scenario.pool.numbers = withCount(pool.numbers, number, count).sort((a, b) => a - b);
      },
    }),
  );
  const total = Object.values(pool.tiles).reduce((sum: number, count = 0) => sum + count, 0);
  return html`<details>
    <summary>${words.pool}</summary>
    ${note(words.poolNote(hidden, total, pool.numbers.length))}
    <div class="counts">${tileCounts}${tokenCounts}</div>
    ${button("fit-pool", "check", words.fitPool, () => bench.edit(refitPool))}
  </details>`;
}

export function numbersPanel(desk: Desk) {
  const { bench, words } = desk;
  const { numbers, shuffles } = bench.sketch.scenario;
  const limit = (key: "reds_apart" | "reds_on_gold") =>
    toggle(key, words.switches[key], numbers[key], (on) =>
      bench.edit(({ scenario }) => Object.assign(scenario.numbers, { [key]: on })),
    );
  const isDealt = shuffles.length > 0 || bench.sketch.cells.some(({ terrain }) => terrain === null);
  return [
    palette(desk, words.tabs.numbers, numberBrushes),
    button("deal", "dice", words.deal, () => bench.edit(dealAllNumbers)),
    note(words.dealNote),
    isDealt ? settings(words.whenDealt, limit("reds_apart"), limit("reds_on_gold")) : nothing,
  ];
}
