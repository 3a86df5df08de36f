/** What the board is given to draw. */

import { type Drawing, layers } from "../art/picture.ts";
import type { Color, Phase, PieceView, Prompt, ScenarioId, Seat } from "../engine/index.ts";
import type { Feature } from "./feature.ts";
import type { BoardMap, Layout } from "./layout.ts";

/** Made from a view of a game, or from a draft. */
export type Scene = {
  board: BoardMap;
  pieces: readonly PieceView[];
  players: readonly { color: Color; name?: string }[];
  features: readonly Feature[];
  /** The scenario whose water and light it has. */
  sea: ScenarioId;
  step?: number;
  active?: Seat;
  phase?: Phase;
  prompt?: Prompt;
  waitingFor?: readonly Seat[];
};

export const colorOf = (scene: Pick<Scene, "players">, seat: Seat): Color =>
  scene.players[seat]?.color ?? "white";

/** Changes only when the board must be drawn again. */
export const mapKey = ({ board, features, sea }: Scene): string =>
  JSON.stringify([
    sea,
    board.hexes,
    board.harbors,
    features.map(({ usesMargins, clearings }) => [usesMargins, clearings]),
  ]);

export const drawBelow = ({ features }: Scene, layout: Layout): Drawing =>
  layers(features.map((feature) => feature.below?.(layout)));

export const drawAbove = ({ features }: Scene, layout: Layout): Drawing =>
  layers(features.map((feature) => feature.above?.(layout)));
