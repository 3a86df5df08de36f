import type { PendingAction } from "../board/option.ts";
import type { Cards } from "../engine/cards.ts";
import type { Action, Good, HarborKind, Hint, Level, Piece, Refusal, Seat } from "../engine/index.ts";
import type { MechanicName } from "../mechanics/state.ts";
import type { Draft, SlipLook } from "../mechanics/tray.ts";
import type { Message } from "../text/words.ts";

/** A trade being put together. */
export type TradeDraft = { give: Cards; get: Cards; replyTo?: { offer: number; seat: Seat } };

/** The drawers that hold nothing of the player's own choosing. */
export type PlainDrawer = "cards" | "monopoly" | "build" | "more" | "track" | MechanicName;

/** A drawer that a player opened. Those that the game demands follow from the view. */
export type Drawer =
  /** `asked`: the bots whose terms for this draft are shown beside it. It is empty while they think. */
  | { kind: "trade"; draft: TradeDraft; asked?: Seat[] }
  | { kind: PlainDrawer }
  /** What can be done with the piece at a place. */
  | { kind: "place"; at: string }
  /** `aloud`: the player has agreed that everyone may see the advice. */
  | { kind: "hint"; aloud: boolean; suggestion: Hint | null }
  /** `handTo`: the bot that will take the seat, if the player confirms. */
  | { kind: "player"; seat: Seat; handTo?: Level };

/** Narrows the board's highlights to one thing. */
export type BuildMode = { piece: Piece } | { harbor: HarborKind } | { pending: PendingAction };

/** Real dice that are being tapped in. Only the host knows what a bot's are for. Without a `count`, they are a whole roll. */
export type DiceRequest = { seat: Seat; action: Action | null; count?: number; dice: (number | undefined)[] };

/** `action` is what to ask the host about, if it kept some of the reason from a table without the hand. */
export type SecretReason = { refusal: Refusal | null; action?: Action };

/** What a tray says for a moment: a refusal, unless it is a `notice`. */
export type Note = {
  text: Message;
  notice?: boolean;
  /** A reason that tells of the hand, and so shows only where the hand does. `text` must not give it away. */
  secret?: SecretReason;
};

/** What one player has open on the table. None of it is part of the game. */
export type TrayState = Readonly<{
  /** The hand was uncovered by a tap. */
  uncovered: boolean;
  /** The hand is uncovered while a finger rests on its cover. */
  held: boolean;
  /** The slip that is uncovered, in place of a peek. */
  slip: SlipLook | null;
  drawer: Drawer | null;
  draft: Draft;
  /** In the order in which they were chosen, so that the last can be taken back. */
  discards: readonly Good[];
  note: Note | null;
  /** The id of the offer that the tray shows. */
  offer: number | null;
  recapClosed: boolean;
  /** The action that is on its way to the host. */
  sent: Action | null;
}>;

export const COVERED_TRAY: TrayState = {
  uncovered: false,
  held: false,
  slip: null,
  drawer: null,
  draft: {},
  discards: [],
  note: null,
  offer: null,
  recapClosed: false,
  sent: null,
};
