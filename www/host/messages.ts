/** All that a table and the host say to each other. It is plain data, so any transport can carry it. */
import type {
  Action,
  GameEvent,
  Level,
  Piece,
  PlayerView,
  Quote,
  Refusal,
  Seat,
  Suggestion,
  TableView,
  Terms,
} from "../engine/index.ts";

/** Something that a player is about to do. A piece is judged by its price too only `withHand`. */
export type Intent =
  { type: "action"; action: Action } | { type: "piece"; piece: Piece; withHand: boolean } | { type: "trade" };

/** A request about the game as it stood at one step. */
export type Move =
  /** All or nothing, and one Undo. `dice` are real ones, tapped in. */
  | { type: "act"; seat: Seat; actions: Action[]; dice?: number[] }
  | { type: "undo"; seat: Seat }
  /** Would it be refused? Nothing changes. */
  | { type: "check"; seat: Seat; intent: Intent }
  | { type: "hint"; seat: Seat }
  /** Has every bot name its terms, which then come in their status. */
  | { type: "ask-terms"; seat: Seat; question: Terms }
  | { type: "roll-for-bot"; dice: number[] };

/** A request that holds at any step. */
export type Setting =
  /** The hands that the table wants from now on, in place of those that it asked for before. */
  | { type: "show-hands"; seats: Seat[] }
  | { type: "set-player"; seat: Seat; bot: Level | null }
  | { type: "release-bots" };

/** Each gets one reply, which bears its `id`. */
export type TableMessage = { id: number } & ((Move & { step: number }) | Setting);

export type Reply =
  | { type: "done" }
  | { type: "hint"; suggestion: Suggestion }
  | { type: "refused"; refusal: Refusal }
  /** It was about another step, or about a seat or a hand that the table may not have. */
  | { type: "dropped" }
  | { type: "failed" };

/** What one seat knows and onlookers do not. */
export type Secrets = {
  player: PlayerView;
  actions: Action[];
  /** The events of which it saw more than an onlooker, with their places in the log. */
  sightings: { index: number; event: GameEvent }[];
};

export type Hands = Partial<Record<Seat, Secrets>>;

export type Quotes = Partial<Record<Seat, Quote>>;

export type BotStatus = {
  /** They wait for the humans to finish a vote. */
  held: boolean;
  /** One waits for real dice to be rolled for it. */
  dice: { seat: Seat; count: number } | null;
  /** What each last answered a person. It keeps its word until anything but haggling happens. */
  quotes: Quotes;
};

/** The game after a change, as an onlooker sees it. */
export type Update = {
  view: TableView;
  /** The log is now its first `kept` events, and then `events`. */
  kept: number;
  events: GameEvent[];
  /** Null if nobody acted: a table's first update, an undo or a takeover. */
  actor: Seat | null;
  undoSeat: Seat | null;
};

export type HostMessage =
  | { type: "update"; update: Update; hands: Hands }
  | { type: "hands"; hands: Hands }
  | { type: "bots"; bots: BotStatus }
  | { type: "reply"; id: number; reply: Reply };

export type Port = { send(message: TableMessage): void; close(): void };

/** Joins a table to a game. The first message that it gets is an update with the whole log. */
export type Connect = (receive: (message: HostMessage) => void) => Port;
