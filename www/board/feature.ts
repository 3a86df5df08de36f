import type { Drawing } from "../art/picture.ts";
import { layers } from "../art/picture.ts";
import type { GameEvent } from "../engine/index.ts";
import type { Message } from "../text/words.ts";
import type { Effects } from "./effects.ts";
import type { Layout, Scene } from "./scene.ts";

/** A thing that stands at a place, for screen readers and the keyboard. */
export type Label = { at: string; name: Message; owner?: Scene["players"][number] };

/** What a mechanic adds to the board. The board draws it without knowing which mechanic it is. */
export type Feature = {
  /** Plain data that changes whenever `below` or `above` would draw something else. */
  key?: unknown;
  /** What pieces may cover. */
  below?(layout: Layout): Drawing;
  /** What ships sail up to, and must not hide. */
  above?(layout: Layout): Drawing;
  labels?: Label[];
  /** Corners whose unnumbered hexes are drawn bare, to make room. */
  clearings?: string[];
  /** It draws in the board's four margins, where the ornaments would be. */
  usesMargins?: boolean;
  /** Catan chips that lie under buildings. */
  chips?: { at: string; count: number }[];
  pirateName?: Message;
  animate?(event: GameEvent, effects: Effects): void;
};

export const drawBelow = ({ features }: Scene, layout: Layout): Drawing =>
  layers(features.map((feature) => feature.below?.(layout)));

export const drawAbove = ({ features }: Scene, layout: Layout): Drawing =>
  layers(features.map((feature) => feature.above?.(layout)));
