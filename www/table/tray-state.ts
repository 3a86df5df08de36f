import type { Cards } from "../engine/cards.ts";
import type { Action, HarborKind, Piece, Seat, Suggestion } from "../engine/index.ts";
import type { MechanicName } from "../mechanics/mechanic.ts";
import type { Message } from "../text/words.ts";

/** A trade being put together. */
export type TradeDraft = { give: Cards; get: Cards; replyTo?: { offer: number; seat: Seat } };

/** A drawer that a player opened. Those that the game demands follow from the view. */
export type Drawer =
  | { kind: "trade"; draft: TradeDraft }
  | { kind: "cards" | "monopoly" | "build" | MechanicName }
  | { kind: "hint"; suggestion: Suggestion | null }
  | { kind: "player"; seat: Seat };

/** Narrows the board's highlights to one thing. */
export type Tool = { piece: Piece } | { harbor: HarborKind };

/** Real dice that are being tapped in. Only the host knows what a bot's are for. */
export type DiceRequest = { seat: Seat; action: Action | null; dice: (number | null)[] };

/** What one player has open on the table. None of it is part of the game. */
export type TrayState = {
  /** The hand was uncovered by a tap. */
  lifted: boolean;
  /** The hand is uncovered while a finger rests on the tray. */
  held: boolean;
  drawer: Drawer | null;
  discards: Cards;
  note: Message | null;
  /** The player has had the chance to read what only they saw, up to this step. */
  toldUpTo: number;
};

export const coveredTray = (step: number): TrayState => ({
  lifted: false,
  held: false,
  drawer: null,
  discards: {},
  note: null,
  toldUpTo: step,
});
