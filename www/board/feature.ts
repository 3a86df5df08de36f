import type { Drawing } from "../art/picture.ts";
import type { Color, GameEvent, Seat } from "../engine/index.ts";
import type { Message } from "../text/words.ts";
import type { Point } from "./geometry.ts";
import type { Layout } from "./layout.ts";

/** A thing that stands at a place, for screen readers and the keyboard. */
export type Label = { at: string; name: Message; owner?: { color: Color; name?: string } };

/** A piece of a mechanic's, about the origin. It stands instead of any building at its place. One name means one drawing. */
export type Figure = {
  at: string;
  name: string;
  draw(): Drawing;
  /** It bears a figure to be read, so on the smallest boards it grows more than the other pieces. */
  numbered?: boolean;
};

/** A keyframe. `x` and `y` are board units from the sprite's point, and `at` is a share of the duration. */
export type Pose = {
  opacity?: number;
  scale?: number;
  x?: number;
  y?: number;
  degrees?: number;
  at?: number;
};

/** A new piece is pressed on to the board. */
export const STAMP: Pose[] = [{ opacity: 0, scale: 1.9, y: -22 }, { at: 0.7, scale: 1.05 }, {}];

/** The kinds of motion that a mechanic can ask of the board. */
export type Effects = {
  readonly layout: Layout;
  /** Takes a drawing, which is about the origin, through some poses at a point. Resolves when it is gone. */
  play(drawing: Drawing, point: Point, poses: Pose[], duration: number, delay?: number): Promise<void>;
  /** Takes the piece that now stands at a place through some poses. */
  arrive(at: string, poses: Pose[], duration: number): Promise<void>;
  /** The same for the piece that stood there before, if that was another. The new one shows once it has gone. */
  depart(at: string, poses: Pose[], duration: number, delay?: number): Promise<void>;
  /** Rays in a player's colour, for their great moments. */
  burst(point: Point, seat: Seat, delay?: number): void;
};

/** What a mechanic adds to the board. The board draws it without knowing which mechanic it is. */
export type Feature = {
  /** Plain data that changes whenever `below` or `above` would draw something else. */
  key?: unknown;
  /** What pieces may cover. */
  below?(layout: Layout): Drawing;
  /** What ships sail up to, and must not hide. */
  above?(layout: Layout): Drawing;
  figures?: Figure[];
  labels?: Label[];
  /** Corners whose unnumbered hexes are drawn bare, to make room. */
  clearings?: string[];
  /** It draws in the board's four margins, where the ornaments would be. */
  usesMargins?: boolean;
  /** Catan chips that lie under buildings. */
  chips?: { at: string; count: number }[];
  pirateName?: Message;
  /** Hangs on the robber and the pirate. */
  outlawBadge?: Drawing;
  animate?(event: GameEvent, effects: Effects): void;
};
