import { html, nothing } from "lit";
import { numberIcon } from "../../../art/index.ts";
import { numberBrushes, terrainBrushes, tiles } from "../../../draft/brushes.ts";
import { dealAllNumbers, hiddenCount, refitPool, resize, slide } from "../../../draft/cells.ts";
import { groundPicture } from "../../../draft/pictures.ts";
import { limits } from "../../../engine/limits.ts";
import { iconButton, textButton } from "../../../ui/buttons.ts";
import { toggle } from "../../../ui/controls.ts";
import { countOf, type EditorContext, note, palette, settings, stepper, withCount } from "./parts.ts";

/** The map letters of `tiles`, by which a pool counts them. */
const LETTERS = "FHPGMXD~";
const POOL_RANGE = [0, limits.rows * limits.columns] as const;

const slides = [
  ["back", 0, -1],
  ["up", -1, 0],
  ["down", 1, 0],
  ["next", 0, 1],
] as const;

export function terrainPanel(context: EditorContext) {
  const { state, words } = context;
  const { rows, columns } = state.sketch;
  return [
    palette(context, words.editor.tabs.terrain, terrainBrushes),
    settings(
      words.editor.size,
      stepper(context, {
        name: "rows",
        label: words.editor.rows,
        value: rows,
        range: [3, limits.rows],
        set: (sketch, value) => resize(sketch, value, columns),
      }),
      stepper(context, {
        name: "columns",
        label: words.editor.columns,
        value: columns,
        range: [3, limits.columns],
        set: (sketch, value) => resize(sketch, rows, value),
      }),
      html`<div class="stepper" role="group" aria-label=${words.editor.slide}><span>${words.editor.slide}</span>${slides.map(
        ([way, down, right]) =>
          iconButton(`slide-${way}`, way, words.editor.ways[way], () =>
            state.edit((sketch) => slide(sketch, down, right)),
          ),
      )}</div>`,
    ),
    poolSection(context),
  ];
}

/** The tiles and numbers that fog and random cells are drawn from. */
export function poolSection(context: EditorContext) {
  const { state, words } = context;
  const { pool } = state.sketch.scenario;
  const hidden = hiddenCount(state.sketch);
  if (hidden === 0) return nothing;
  const tileCounts = tiles.map((terrain, index) => {
    const letter = LETTERS.charAt(index);
    return stepper(context, {
      name: terrain,
      label: words.terms.terrain[terrain],
      picture: groundPicture(terrain),
      value: pool.tiles[letter] ?? 0,
      range: POOL_RANGE,
      set: ({ scenario }, count) => Object.assign(scenario.pool.tiles, { [letter]: count }),
    });
  });
  const tokenCounts = limits.tokens.map((number) =>
    stepper(context, {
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
    <summary>${words.editor.pool}</summary>
    ${note(words.editor.poolNote(hidden, total, pool.numbers.length))}
    <div class="counts">${tileCounts}${tokenCounts}</div>
    ${textButton("fit-pool", "check", words.editor.fitPool, () => state.edit(refitPool))}
  </details>`;
}

export function numbersPanel(context: EditorContext) {
  const { state, words } = context;
  const { numbers, shuffles } = state.sketch.scenario;
  const limit = (key: "reds_apart" | "reds_on_gold" | "equal_apart") =>
    toggle(key, words.editor.switches[key], numbers[key] ?? false, (on) =>
      state.edit(({ scenario }) => Object.assign(scenario.numbers, { [key]: on })),
    );
  const isDealt = shuffles.length > 0 || state.sketch.cells.some(({ terrain }) => terrain === null);
  return [
    palette(context, words.editor.tabs.numbers, numberBrushes),
    textButton("deal", "dice", words.editor.deal, () => state.edit(dealAllNumbers)),
    note(words.editor.dealNote),
    isDealt
      ? settings(words.editor.whenDealt, limit("reds_apart"), limit("reds_on_gold"), limit("equal_apart"))
      : nothing,
  ];
}
