/** A draft on its sheet of paper. */
import { type Draft, readDraft } from "../engine/index.ts";

/** The paper may be larger than the map: its other cells lie outside the frame. */
export type Sketch = Draft & {
  rows: number;
  columns: number;
  /** How far the map has been moved on the paper. */
  slid: [down: number, right: number];
};

const FIRST_ROW = "a".charCodeAt(0);

/** Rows and columns both count from 1. */
export const hexAt = (row: number, column: number): string =>
  `${String.fromCharCode(FIRST_ROW + row - 1)}${column}`;
export const rowOf = (at: string): number => at.charCodeAt(0) - FIRST_ROW + 1;
export const columnOf = (at: string): number => Number.parseInt(at.slice(1), 10);

/** Every hex of the paper, in reading order. */
export const paperOf = ({ rows, columns }: Pick<Sketch, "rows" | "columns">): string[] =>
  Array.from({ length: rows * columns }, (_, i) => hexAt(Math.floor(i / columns) + 1, (i % columns) + 1));

/** Throws the engine's refusal if the file cannot be read. */
export function sketchOf(toml: string): Sketch {
  const draft = readDraft(toml);
  const extent = (of: (at: string) => number) => Math.max(3, ...draft.cells.map(({ at }) => of(at)));
  return { ...draft, rows: extent(rowOf), columns: extent(columnOf), slid: [0, 0] };
}

export const BLANK = `target = 12
map = """
. ~ ~ ~ ~ ~
${"~ ~ ~ ~ ~ ~\n~ ~ ~ ~ ~ ~ ~\n".repeat(2)}~ ~ ~ ~ ~ ~
. ~ ~ ~ ~ ~
"""`;
