import type { Cards } from "../engine/cards.ts";
import type { Action, HarborKind, Level, Piece, Seat, Suggestion } from "../engine/index.ts";
import type { MechanicName } from "../mechanics/mechanic.ts";
import type { Message } from "../text/words.ts";

/** A trade being put together. */
export type TradeDraft = { give: Cards; get: Cards; replyTo?: { offer: number; seat: Seat } };

/** The drawers that hold nothing of the player's own choosing. */
export type PlainDrawer = "cards" | "monopoly" | "build" | "more" | MechanicName;

/** A drawer that a player opened. Those that the game demands follow from the view. */
export type Drawer =
  /** `asked`: the bots whose terms for this draft are shown beside it. It is empty while they think. */
  | { kind: "trade"; draft: TradeDraft; asked?: Seat[] }
  | { kind: PlainDrawer }
  /** `aloud`: the player has agreed that everyone may see the advice. */
  | { kind: "hint"; aloud: boolean; suggestion: Suggestion | null }
  /** `handTo`: the bot that will take the seat, if the player confirms. */
  | { kind: "player"; seat: Seat; handTo?: Level };

/** Narrows the board's highlights to one thing. */
export type BuildMode = { piece: Piece } | { harbor: HarborKind };

/** Real dice that are being tapped in. Only the host knows what a bot's are for. */
export type DiceRequest = { seat: Seat; action: Action | null; dice: (number | null)[] };

/** What one player has open on the table. None of it is part of the game. */
export type TrayState = Readonly<{
  /** The hand was uncovered by a tap. */
  uncovered: boolean;
  /** The hand is uncovered while a finger rests on its cover. */
  held: boolean;
  drawer: Drawer | null;
  discards: Cards;
  note: Message | null;
  /** The id of the offer that the tray shows. */
  offer: number | null;
  recapClosed: boolean;
}>;

export const COVERED_TRAY: TrayState = {
  uncovered: false,
  held: false,
  drawer: null,
  discards: {},
  note: null,
  offer: null,
  recapClosed: false,
};
