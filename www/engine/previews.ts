import { previews } from "../../pkg/previews.js";
import type {
  BoardView,
  Color,
  Edition,
  Expansion,
  ExpansionFit,
  HexView,
  Obstacle,
  ScenarioId,
  TableView,
} from "./index.ts";

/** As much of a game's opening as it takes to draw its map and to offer its options. */
export type Preview = Pick<TableView, "scenario" | "target" | "pieces" | "mechanics"> & {
  board: Omit<BoardView, "regions">;
  players: { color: Color }[];
  /** What an expansion has added to `target`, or else what keeps it off this map. */
  raise?: number;
  obstacle?: Obstacle;
};

/** In the engine's order. Its own list is slow to get at start-up, because it reads every board. */
export const scenarioIds = Object.keys(previews.index) as ScenarioId[];

const partsOf = (id: ScenarioId, count: number, edition: Edition) =>
  previews.index[id]?.[`${count} ${edition}`]?.map((part) => JSON.parse(previews.parts[part] ?? ""));

/** What `expansionFit` says of a built-in scenario, without waking the engine. */
export function builtInFit(
  id: ScenarioId,
  count: number,
  edition: Edition,
  expansion: Expansion,
): ExpansionFit | undefined {
  return partsOf(id, count, edition)?.at(-1)[expansion];
}

/** A built-in scenario as it opens, which the build has dealt beforehand (scripts/constants.mjs). */
export function builtInPreview(id: ScenarioId, count: number, edition: Edition): Preview | undefined {
  const parts = partsOf(id, count, edition);
  if (!parts) return undefined;
  const [places, terrains, numbers, harbors, scenario, pieces, mechanics, players, [target, robber, pirate]] =
    parts;
  const hexes = places.map(
    (at: string, hex: number): HexView => ({ at, terrain: terrains[hex], number: numbers[hex] }),
  );
  return { scenario, target, pieces, mechanics, players, board: { hexes, harbors, robber, pirate } };
}
