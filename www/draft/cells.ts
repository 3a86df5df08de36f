/** Edits to the map's cells, which keep the keys that depend on them in step. */
import { type Cell, isLand } from "../board/layout.ts";
import { type DraftCell, dealNumbers, fitPool } from "../engine/index.ts";
import { joinNeighbor, setRole } from "./areas.ts";
import { namer, renamePlaces, without } from "./places.ts";
import { columnOf, hexAt, paperOf, rowOf, type Sketch } from "./sketch.ts";

export type Ground = Cell["terrain"];

export function cellAt({ cells }: Sketch, at: string): Cell {
  const cell = cells.find((each) => each.at === at);
  return cell ? { ...cell, terrain: cell.terrain ?? "dealt" } : { at, terrain: "blank", number: null };
}

export const landOf = (sketch: Sketch): string[] =>
  sketch.cells.map(({ at }) => at).filter((at) => isLand(cellAt(sketch, at)));

export const takesNumber = (cell: Cell): boolean =>
  isLand(cell) && !["desert", "dealt"].includes(cell.terrain);

export const hiddenCount = ({ cells }: Sketch): number =>
  cells.filter(({ terrain }) => terrain === null || terrain === "fog").length;

const readingOrder = (a: DraftCell, b: DraftCell) =>
  rowOf(a.at) - rowOf(b.at) || columnOf(a.at) - columnOf(b.at);

function setCell(sketch: Sketch, cell: Cell): void {
  const { at, terrain } = cell;
  const before = cellAt(sketch, at);
  sketch.cells = sketch.cells.filter((each) => each.at !== at);
  if (terrain !== "blank") {
    const number = takesNumber(cell) ? cell.number : null;
    sketch.cells.push({ at, terrain: terrain === "dealt" ? null : terrain, number });
    sketch.cells.sort(readingOrder);
  }
  if (terrain === before.terrain) return;

  const { scenario } = sketch;
  if (isLand(cell) && !isLand(before)) joinNeighbor(sketch, at, landOf(sketch));
  if (!isLand(cell)) setRole(sketch, at, null);
  const leavesShuffle = !isLand(cell) || terrain === "dealt";
  if (scenario.spiral?.path.includes(at) && (leavesShuffle || takesNumber(cell) !== takesNumber(before))) {
    scenario.spiral = null;
  }
  for (const shuffle of leavesShuffle ? scenario.shuffles : []) {
    shuffle.hexes = without(shuffle.hexes, at);
    shuffle.limited_hexes = without(shuffle.limited_hexes, at);
  }
  scenario.shuffles = scenario.shuffles.filter(({ hexes }) => hexes.length > 0);
  if (scenario.robber === at && !isLand(cell)) scenario.robber = null;
  if (scenario.pirate === at) scenario.pirate = null;
  if (terrain === "blank") renamePlaces(sketch, namer(sketch));
}

export function paint(sketch: Sketch, at: string, terrain: Ground): void {
  setCell(sketch, { ...cellAt(sketch, at), terrain });
}

export function setNumber(sketch: Sketch, at: string, number: number | null): void {
  setCell(sketch, { ...cellAt(sketch, at), number });
}

export function swapTiles(sketch: Sketch, first: string, second: string): void {
  const [one, other] = [cellAt(sketch, first), cellAt(sketch, second)];
  const { spiral } = sketch.scenario;
  setCell(sketch, { ...other, at: first });
  setCell(sketch, { ...one, at: second });
  // The spiral still has as many numbers as it needs.
  if (spiral?.path.includes(first) && spiral.path.includes(second)) sketch.scenario.spiral = spiral;
}

export function swapNumbers(sketch: Sketch, first: string, second: string): void {
  const [one, other] = [cellAt(sketch, first), cellAt(sketch, second)];
  if (!takesNumber(one) || !takesNumber(other)) return;
  setNumber(sketch, first, other.number);
  setNumber(sketch, second, one.number);
}

const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

export function dealAllNumbers(sketch: Sketch): void {
  sketch.cells = dealNumbers(sketch, true, randomSeed()).cells;
}

/** Numbers the hexes that could not take one `before`. Those left bare on purpose stay so. */
export function numberNewLand(sketch: Sketch, before: Sketch): void {
  const isNew = ({ at, number }: DraftCell) =>
    number === null && takesNumber(cellAt(sketch, at)) && !takesNumber(cellAt(before, at));
  if (!sketch.cells.some(isNew)) return;
  const { cells } = dealNumbers(sketch, false, randomSeed());
  sketch.cells = sketch.cells.map((cell, index) => (isNew(cell) && cells[index]) || cell);
}

export function refitPool(sketch: Sketch): void {
  sketch.scenario.pool = fitPool(sketch).scenario.pool;
}

/** New rows and columns are sea. */
export function resize(sketch: Sketch, rows: number, columns: number): void {
  const [before, after] = [paperOf(sketch), paperOf({ rows, columns })];
  Object.assign(sketch, { rows, columns });
  for (const at of before) if (!after.includes(at)) paint(sketch, at, "blank");
  for (const at of after) if (!before.includes(at)) paint(sketch, at, "sea");
}

/** Moves all that is on the paper by whole columns, or by a row and so half a column. Sea fills the gap. */
export function slide(sketch: Sketch, down: number, right: number): void {
  const moved = (at: string) => {
    const [row, column] = [rowOf(at), columnOf(at)];
    // Down goes to the south-east and up to the north-west, so that each undoes the other.
    const stagger = down > 0 ? 1 - (row % 2) : down < 0 ? -(row % 2) : 0;
    return at.replace(/^[a-z]\d+/i, hexAt(row + down, column + right + stagger));
  };
  const paper = paperOf(sketch);
  for (const at of paper) if (!paper.includes(moved(at))) paint(sketch, at, "blank");
  renamePlaces(sketch, moved);
  sketch.slid = [sketch.slid[0] + down, sketch.slid[1] + right];
  sketch.cells = sketch.cells.map((cell) => ({ ...cell, at: moved(cell.at) }));
  const covered = paper.map(moved);
  for (const at of paper) if (!covered.includes(at)) paint(sketch, at, "sea");
}
