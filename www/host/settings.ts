import type {
  Action,
  Chance,
  Hint,
  Quote,
  Seat,
  Suggestion,
  SuggestOptions,
  TableView,
  Terms,
  View,
} from "../engine/index.ts";
import type { Pace } from "../protocol/pace.ts";

/** What the host's owner may change at any time. No table can. */
export type HostSettings = {
  pace: Pace;
  /** The seconds that a person has for a decision, or 0 for no limit. */
  clock: number;
  /** Holds the clock alone, while someone cannot reach the game. */
  clockHeld: boolean;
  /** Holds the bots and the clock. */
  paused: boolean;
  muteBotOffers: boolean;
  /** Any table may ask for any hand, a bot's too. */
  openHands: boolean;
  /** No second person has had a seat, who might still see the screen. */
  alone: boolean;
};

/** By seat, the questions about trades that each bot has heard in one turn. */
export type Asked = { turn: number; questions: string[][] };

export type HostOptions = {
  think(view: View, options: SuggestOptions): Promise<Suggestion>;
  /** It has no seed and no time limit, so that the review can tell what it was. */
  hint(view: View): Promise<Hint>;
  quote(view: View, question: Terms, options: SuggestOptions): Promise<Quote>;
  /** What `onAsked` last told, so that reopening a game does not restore the bots' patience. */
  asked?: Asked | undefined;
  onAsked?(asked: Asked): void;
  /** Whether the humans have a vote open that a bot's move would close. */
  isVoteOpen(view: TableView): boolean;
  /** A lesson's outcomes, in place of chance. */
  chance?(action: Action, seat: Seat): Chance | undefined;
  /** A lesson's move for a bot, in place of its own. */
  botAction?(view: TableView): Action;
  /** A lesson's pause before every move of a bot, in which its text is read. */
  botPauseMs?: number;
};
