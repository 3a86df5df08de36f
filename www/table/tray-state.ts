import type { GameEvent, HarborKind, Piece, Seat, Suggestion } from "../engine.ts";
import type { Cards } from "./counts.ts";
import type { Words } from "./text/words.ts";

/** A trade being put together. */
export type Draft = { give: Cards; get: Cards; replyTo?: { offer: number; seat: Seat } };

/** A drawer that a player opened. Those that the game demands follow from the view. */
export type Drawer =
  | { kind: "trade"; draft: Draft }
  | { kind: "cards" | "monopoly" | "build" | "wonders" }
  | { kind: "hint"; suggestion: Suggestion | null }
  | { kind: "player"; seat: Seat };

/** Narrows the board's highlights to one thing. */
export type Tool = { piece: Piece } | { harbor: HarborKind };

/** Worded when drawn, so that it follows a change of language. */
export type Note = (words: Words) => string;

/** What one player has open on the table. None of it is part of the game. */
export type TrayState = {
  /** The hand was uncovered by a tap. */
  lifted: boolean;
  /** The hand is uncovered while a finger rests on the tray. */
  held: boolean;
  drawer: Drawer | null;
  discards: Cards;
  note: Note | null;
  /** The last event in which this player saw a card that onlookers did not. */
  secret: GameEvent | null;
};

export const coveredTray = (): TrayState => ({
  lifted: false,
  held: false,
  drawer: null,
  discards: {},
  note: null,
  secret: null,
});
