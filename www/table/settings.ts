import type { Action, Seat } from "../engine/index.ts";
import type { Pace } from "../protocol/pace.ts";
import type { Seating } from "../storage/settings.ts";

/** How a lesson steers the table. */
export type Guide = {
  /** Whether a human may take this action now. */
  allows?(action: Action, seat: Seat): boolean;
  /** Places to point at on the board. */
  marked?: string[];
  /** A control to point at in the tray. */
  control?: "roll" | "end-turn" | "hand";
};

export type TableSettings = {
  seating: Seating;
  /** Every seat that a person has had in this game. They may all still see the screen. */
  people: readonly Seat[];
  openHands: boolean;
  /** Whether several people have chosen to see the cards that anyone could have counted. */
  countCards: boolean;
  /** Pictures of the cards that a hand in view lacks for each piece. */
  showNeeds: boolean;
  /** Whether the captains make remarks. */
  reactions: boolean;
  pace: Pace;
  muteBotOffers: boolean;
  guide: Guide | undefined;
};
