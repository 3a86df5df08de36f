import type { TemplateResult } from "lit";
import type { Drawing } from "../art/picture.ts";
import type { Action, HarborKind, PieceView } from "../engine/index.ts";
import type { Message } from "../text/words.ts";

/** What an action of the base game puts down. */
export type Thing = PieceView["kind"] | "robber" | "pirate" | { harbor: HarborKind };

/** A mechanic's action whose places are being chosen. Some need two, and then have their `first`. */
export type PendingAction = { type: Action["type"]; first?: string | undefined };

/** Something that a mechanic offers at a place. The board shows it without knowing what it means. */
export type Option = {
  type: Action["type"];
  at: string;
  /** These two are its button, and the label is also what a screen reader hears. */
  label: Message;
  picture: TemplateResult;
  /** How its place is marked: as a free one, or by a ring round the piece that stands there. */
  mark: "place" | "road" | "ship" | "piece";
  /** It is there in most turns, so it gets no speck. */
  quiet?: boolean;
  /** Its ghost is a thing of the base game, or a drawing about the origin. */
  thing?: Thing;
  figure?: Drawing;
} & (
  | { action: Action }
  /** It spends nothing, so it needs no confirming. It leads to the `next` choice, or else to its place's sheet. */
  | { action?: undefined; next?: PendingAction; leadsTo: Action[] }
);

export const isOption = (choice: Action | Option): choice is Option => "label" in choice;

/** What choosing it sends to the game at once, if anything. */
export const actionOf = (choice: Action | Option): Action | undefined =>
  isOption(choice) ? choice.action : choice;
