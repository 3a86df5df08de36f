import type { Action, Seat } from "../engine/index.ts";
import type { Pace } from "../protocol/pace.ts";
import type { Seating } from "../storage/settings.ts";

/** How a lesson steers the table. */
export type Guide = {
  /** Whether a human may take this action now. */
  allows?(action: Action, seat: Seat): boolean;
  /** Places to point at on the board. */
  marked?: string[];
  /** A control to point at in the tray. The styles, the table's or a mechanic's, know it by this `data-point`. */
  control?: string;
};

/** What a screen is for: the whole table, the public board of a game night, or a phone's hand beside that board. */
export type Showing = "table" | "board" | "hand";

export type TableSettings = {
  showing: Showing;
  seating: Seating;
  /** Every seat that a person has had in this game. Those in the grant may all still see the screen. */
  people: readonly Seat[];
  /** The seats whose devices are out of reach. */
  away: readonly Seat[];
  /** Whether this device can open the editor on a dealt map. */
  mayEditMap: boolean;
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

export const copyOfSettings = (from: TableSettings): TableSettings => ({
  showing: from.showing,
  seating: from.seating,
  people: from.people,
  away: from.away,
  mayEditMap: from.mayEditMap,
  openHands: from.openHands,
  countCards: from.countCards,
  showNeeds: from.showNeeds,
  reactions: from.reactions,
  pace: from.pace,
  muteBotOffers: from.muteBotOffers,
  guide: from.guide,
});
